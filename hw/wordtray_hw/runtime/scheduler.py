"""The one owner of the bus.

Each pass serves, in this order: the dial's step, one key scan, that key's echo, other pixels.
Pixels get only the time until the next step or urgent scan, and a page at most before the loop
looks for a key.
Between passes the daemon sleeps, until a key's line falls or something is due.
"""

import asyncio
import math
from collections.abc import Callable

from wordtray_hw.drivers.i2c_bus import TRANSFER_S
from wordtray_hw.drivers.key_scanner import CHECK_S, Scanner
from wordtray_hw.drivers.oled import RUN_OVERHEAD_BYTES, Oled
from wordtray_hw.drivers.timing import next_multiple
from wordtray_hw.faults import Fault
from wordtray_hw.keys import Press
from wordtray_hw.runtime.devices import Devices

AWAKE_POLL_S = 0.005  # only for keys whose line cannot wake the daemon
ASLEEP_POLL_S = 0.050
ASLEEP_CHECK_S = 1.0
REFRESH_S = 1.0
PRESENCE_CHECK_S = 1.0  # while a chip is missing
PAINT_S = 0.0036  # a whole page
SMALLEST_WRITE_BYTES = 28  # a write is mostly overhead below this; the OLED's set-up just fits
ECHO_BYTES = 32  # a large letter, and a little over
STARVED_S = 0.010  # on a slow bus or with a fast motor, pixels get a turn this often anyway
SCAN_S = 0.002  # a scan that would end after the next step is due waits for that step
SELECT_BYTES = 3  # what switching the multiplexer may add to a write, in a transfer of its own
EARLY_S = 0.0002  # what is due this soon is served now, to save a pass


class BusScheduler:
    def __init__(
        self,
        devices: Devices,
        loop: asyncio.AbstractEventLoop,
        on_press: Callable[[Press], None],
        on_faults: Callable[[dict[str, Fault]], None],
    ) -> None:
        self._awake = True
        self._hurried = False
        self._echoing: Oled | None = None
        self._devices = devices
        self._loop = loop
        self._on_press = on_press
        self._on_faults = on_faults
        self._oleds = list(devices.oleds.values())
        self._dials = list(devices.dials.values())
        self._faults: dict[str, Fault] = {}
        self._poll_due = self._report_due = self._presence_due = self._painted_at = 0.0
        self._refresh_due = next_multiple(loop.time(), REFRESH_S)
        self._timer: asyncio.TimerHandle | None = None
        self._crash: asyncio.Future[None] | None = None

    @property
    def at_rest(self) -> bool:
        """Whether every part that works shows what it was told."""
        return not (
            self.painting() or any(dial.busy for dial in self._dials) or self._presence_due == 0.0
        )

    def painting(self) -> bool:
        return any(oled.present and oled.changed for oled in self._oleds)

    async def run(self) -> None:
        """Serve until cancelled, and leave the coils off."""
        self._crash = self._loop.create_future()
        self._pass()
        keyboards = self._devices.keyboards
        waking = {s.descriptor: s for s in self._devices.scanners if s.descriptor is not None}
        try:
            for descriptor, scanner in waking.items():
                self._loop.add_reader(descriptor, self._take_edge, scanner)
            if keyboards:
                keyboards.start(self._take_press, self._report_soon)
            await self._crash
        finally:
            for descriptor in waking:
                self._loop.remove_reader(descriptor)
            if keyboards:
                keyboards.stop()
            if self._timer:
                self._timer.cancel()
            self._timer = None
            for dial in self._dials:
                dial.stop()

    def set_awake(self, awake: bool) -> None:
        """Say whether the board is awake. Asleep, the chips are checked less often."""
        if awake != self._awake:
            self._awake, self._report_due = awake, 0.0
            for scanner in self._devices.scanners:
                scanner.check_s = CHECK_S if awake else ASLEEP_CHECK_S

    def echo(self, oled: Oled) -> None:
        """Put this OLED's change first: before the other tray's, and before a dial sets off.

        A small change is sent at once, before the other tray's picture is even drawn.
        """
        self._echoing = oled
        if oled.backlog_bytes <= ECHO_BYTES and not any(dial.moving for dial in self._dials):
            while oled.present and oled.changed:
                self._send(oled, ECHO_BYTES + RUN_OVERHEAD_BYTES)

    def hurry(self) -> None:
        """Serve the outputs now, as one has changed."""
        self._hurried = True
        if self._timer:
            self._timer.cancel()
            self._timer = self._loop.call_at(self._loop.time(), self._pass)

    def _take_edge(self, scanner: Scanner) -> None:
        if scanner.take_edge(self._loop.time()):
            self.hurry()

    def _take_press(self, press: Press) -> None:
        """Take a press from outside a pass.

        The loop would only log an error, and it must stop the daemon.
        """
        try:
            self._on_press(press)
        except Exception as error:
            if self._crash and not self._crash.done():
                self._crash.set_exception(error)

    def _report_soon(self) -> None:
        self._report_due = 0.0
        self.hurry()

    def _pass(self) -> None:
        # A plain callback: a task and a future for each pass would double its cost.
        self._timer = None
        try:
            self._timer = self._loop.call_at(self._serve(), self._pass)
        except Exception as error:
            assert self._crash
            self._crash.set_exception(error)

    def _serve(self) -> float:
        """Make one pass, and return when the next is due."""
        now, self._hurried = self._loop.time(), False
        step_due = self._serve_dials(now)
        self._serve_keys(now + EARLY_S)
        if now + EARLY_S >= self._report_due:
            self._run_periodic_checks(now + EARLY_S)
        other_due = min(self._keys_due(), self._report_due)
        next_pass = other_due if other_due + SCAN_S < step_due else step_due
        slack_s = 0.0
        if step_due == math.inf:
            watching = [dial.due for dial in self._dials if dial.sensor.present]
            # A dial that waits for an echo is due once a page of that has gone.
            next_pass = min([next_pass, *([now + PAINT_S] if self._echoing else watching)])
            if not any(scanner.seeking(now) for scanner in self._devices.scanners):
                slack_s = PAINT_S  # nothing due is urgent enough to split a run of pixels
        next_pass = min(next_pass, self._paint(until=next_pass + slack_s))
        return now if self._hurried else next_pass

    def _serve_dials(self, now: float) -> float:
        """Serve the dials, and return when the next step is due. One motor runs at a time."""
        if self._echoing and not (self._echoing.present and self._echoing.changed):
            self._echoing = None
        may_set_off = [] if self._echoing else self._dials
        for dial in [dial for dial in self._dials if dial.moving] or may_set_off:
            if dial.due <= now and dial.sensor.present:
                try:
                    dial.serve(now, self._awake)
                except OSError:
                    dial.stop()
                    dial.sensor.present = False
                    self._suspect_bus()
            if dial.moving:
                return dial.due
        return math.inf

    def _serve_keys(self, now: float) -> None:
        scanners = [scanner for scanner in self._devices.scanners if scanner.port.present]
        if now >= self._poll_due and (polled := [s for s in scanners if s.needs_polling]):
            self._poll_due = now - EARLY_S + (AWAKE_POLL_S if self._awake else ASLEEP_POLL_S)
            for scanner in polled:
                scanner.poll(now)
        if due := [scanner for scanner in scanners if scanner.due <= now]:
            scanner = min(due, key=lambda scanner: (not scanner.seeking(now), scanner.due))
            try:
                presses = scanner.scan(now)
            except OSError:
                scanner.port.present, presses = False, []
                self._suspect_bus()
            for press in presses:
                self._on_press(press)

    def _keys_due(self) -> float:
        due = math.inf
        for scanner in self._devices.scanners:
            if scanner.port.present:
                due = min(due, scanner.due, self._poll_due if scanner.needs_polling else due)
        return due

    def _paint(self, until: float) -> float:
        """Send pixels, and return when the next pass is due: `until`, or now if more wait."""
        pause_at = self._loop.time() + PAINT_S
        while oled := self._next_to_paint():
            now = self._loop.time()
            room, budget = self._bytes_within(until - now), self._bytes_within(pause_at - now)
            if room < SMALLEST_WRITE_BYTES and now < self._painted_at + STARVED_S:
                break
            if budget < min(room, oled.next_bytes) and now > pause_at - PAINT_S / 2:
                return now  # rather than split a run, which costs bytes
            self._painted_at = now
            self._send(oled, max(min(room, budget), SMALLEST_WRITE_BYTES))
        return until

    def _bytes_within(self, seconds: float) -> int:
        return int((seconds - 2 * TRANSFER_S) / self._devices.bus.byte_s) - SELECT_BYTES

    def _send(self, oled: Oled, budget_bytes: int) -> None:
        try:
            oled.send(budget_bytes)
        except OSError:
            oled.present = False
            self._suspect_bus()

    def _next_to_paint(self) -> Oled | None:
        """Return the OLED to send to: a letter, or else a key's echo, or the smallest change."""
        busy = [oled for oled in self._oleds if oled.has_work]
        if len(busy) < 2:
            return busy[0] if busy else None

        def rank(oled: Oled) -> tuple[bool, bool, bool, int]:
            size = oled.backlog_bytes
            return not oled.changed, size > ECHO_BYTES, oled is not self._echoing, size

        return min(busy, key=rank)

    def _suspect_bus(self) -> None:
        self._presence_due = self._report_due = 0.0
        self._hurried = True

    def _run_periodic_checks(self, now: float) -> None:
        self._report_due = next_multiple(now, CHECK_S if self._awake else ASLEEP_CHECK_S)
        if now >= self._refresh_due:
            self._refresh_due = next_multiple(now, REFRESH_S)
            self._refresh()
        if now >= self._presence_due:
            all_there = self._devices.check_presence()
            self._presence_due = math.inf if all_there else next_multiple(now, PRESENCE_CHECK_S)
        faults = self._devices.faults(now)
        if faults != self._faults:
            self._faults = faults
            self._on_faults(faults)

    def _refresh(self) -> None:
        for oled in self._oleds:
            oled.refresh()
        if self._presence_due == math.inf:
            try:
                self._devices.bus.check_data_line()
            except OSError:
                self._presence_due = 0.0
