"""The daemon: a key goes to the screen, the move goes to disk, and only then is it shown."""

import asyncio
import contextlib
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from wordtray.daemon import startup
from wordtray.daemon.autosave import Autosave
from wordtray.daemon.boot.blink_codes import blink_if_no_display
from wordtray.daemon.boot.card import report_card
from wordtray.daemon.boot.first_boot import with_offer
from wordtray.daemon.dimmer import Dimmer
from wordtray.daemon.keyboard_extras import SpareKeys, remember_trays
from wordtray.daemon.screen_stack import COMMITTING_KEYS, ScreenStack
from wordtray.daemon.status_publisher import StatusPublisher
from wordtray.daemon.tasks import TaskSet
from wordtray.daemon.word_list_loader import WordListLoader
from wordtray.engine.cues import Cues
from wordtray.engine.game_host import GameHost, GameStoppedError
from wordtray.engine.problems import Problems
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.menus.home import Home
from wordtray.menus.power_off import PowerOffScreen
from wordtray.menus.this_board.file_notices import misplaced_notices
from wordtray.storage.backup import restore_calibrations
from wordtray.storage.config_files import Config
from wordtray.storage.database import Database
from wordtray.storage.settings import Settings
from wordtray.storage.snapshot import Snapshot
from wordtray.system.services import Services
from wordtray.ui import notices
from wordtray.ui.canvas import FRAME_S, Box, Canvas
from wordtray.ui.key_map import draw_key_map
from wordtray.ui.screen import BackgroundTask, Screen, Status
from wordtray_hw.faults import Fault
from wordtray_hw.keys import TRAYS, Press
from wordtray_hw.runtime.devices import Devices
from wordtray_hw.runtime.scheduler import BusScheduler


class Daemon:
    """Joins the devices, the screens and the database. Make it inside the loop that runs it."""

    def __init__(self, services: Services, config: Config) -> None:
        self._loop = loop = asyncio.get_running_loop()
        self._devices = Devices(config.board, services.connections, loop)
        self._scheduler = BusScheduler(self._devices, loop, self._on_press, self._on_faults)
        self._dimmer = Dimmer(loop, self._advance)
        self._database = Database(config.folders, services.connect_database, services.sync_file)
        problems = Problems(services.log, loop.time)
        self.engine = engine = startup.make_engine(
            services, config, problems, self._database, self._home, self._restore
        )
        self._devices.adjust(config.board_with(engine.settings))
        self._host = GameHost(engine)
        self.maintenance = MaintenanceContext(
            self._devices, services, config.folders.state, problems, self._home, self._wake
        )
        self.maintenance.load_calibrations()
        problems.report("config", map(notices.file_notice, config.problems))
        report_card(config.folders.runtime, problems)
        problems.report("misplaced", misplaced_notices(config, self._host.games))
        first = startup.first_screen(engine, self._host, self._database)
        first = with_offer(self.maintenance, first)
        self.screens = ScreenStack(first, self._host, problems, loop.time)

        self._tasks = tasks = TaskSet(loop)
        self._autosave = Autosave(engine, self._database, tasks, self._advance)
        self._words = WordListLoader(engine, tasks.slot(), self._scheduler.painting, self._advance)
        self._publisher = StatusPublisher(config.folders.runtime, services.offload, tasks.slot())
        self._screen_task, self._next_frame = tasks.slot(), tasks.slot()
        self._spare_keys = SpareKeys(tasks, self._advance)
        if keyboards := self._devices.keyboards:
            remember_trays(keyboards, config.folders.state, services.offload, tasks.slot())
        self._presses: deque[Press] = deque()
        self._latest_panel: str | None = None
        self._secret_boxes: dict[str, Sequence[Box]] = dict.fromkeys(TRAYS, ())
        self._keys_wanted: Sequence[str] = TRAYS

    @property
    def status(self) -> Status:
        return self._publisher.status

    @property
    def settings(self) -> Settings:
        return self.engine.settings

    @property
    def at_rest(self) -> bool:
        """Whether all is saved, drawn and still, and ENTER is no longer ignored."""
        return (
            self._scheduler.at_rest
            and self._words.ready
            and not (self._autosave.busy or self._publisher.busy or self._next_frame.running)
            and (not self._screen_task.running or self.screens.screen.waits_for_key)
            and not self.screens.guarding_enter
        )

    @property
    def is_saved(self) -> bool:
        return self._autosave.tried_all

    def refresh(self) -> None:
        """Save and show a change that came from the browser's page, and not from a key."""
        self._loop.call_soon(self._advance)

    def secret_boxes(self, tray: str) -> Sequence[Box]:
        """Return where the picture that this OLED was last given shows secret letters."""
        return self._secret_boxes[tray]

    def keys_wanted(self) -> Sequence[str]:
        """Return the trays at which a person's key is awaited, the most urgent first."""
        return self._keys_wanted

    def take_over(self, screen: Screen) -> None:
        """Show a screen that belongs to no game. A saved game stays as it is."""
        self._host.running = None
        self._go_to(screen)

    async def run(self, on_ready: Callable[[], None] = lambda: None) -> None:
        """Run until cancelled, and then leave the coils, the piezo and the lights off."""
        self._wake()
        self._tasks.slot().start(self._scheduler.run)
        self._tasks.slot().start(partial(blink_if_no_display, self._devices))
        self._loop.call_soon(on_ready)
        try:
            await self._tasks.failure
        finally:
            self._dimmer.stop()
            await self._tasks.cancel_all()
            self._devices.switch_off()
            await self.engine.services.offload(self._database.close)

    def _home(self) -> Screen:
        return Home(self.engine, self._host, self.maintenance)

    async def _restore(self, snapshot: Snapshot) -> Screen:
        engine = self.engine
        state_dir = engine.config.folders.state
        with contextlib.suppress(OSError):  # the commit that follows names the disk's fault
            await engine.services.offload(partial(restore_calibrations, snapshot, state_dir))
        self.maintenance.load_calibrations()
        engine.take_backup(snapshot)
        self._apply_settings()
        return startup.first_screen(engine, self._host, self._database)

    def _wake(self) -> None:
        self._dimmer.wake(self.settings)
        self._advance()

    def _on_press(self, press: Press) -> None:
        if not self._dimmer.dark:  # the key that wakes the board does nothing else
            language, playing = self.settings.language, self._host.running is not None
            self._presses += self._spare_keys.translate(press, language, playing=playing)
            self._latest_panel = press.panel
        self._dimmer.wake(self.settings)
        self._advance()

    def _on_faults(self, faults: dict[str, Fault]) -> None:
        taken = self._devices.taken_pins
        found = [
            notices.pin_notice(part, taken[part])
            if fault is Fault.PIN_TAKEN
            else notices.fault_notice(part, fault)
            for part, fault in faults.items()
        ]
        self.engine.problems.report("hardware", found)
        self._advance()

    @property
    def _waiting_for_words(self) -> bool:
        """Whether the next key needs a list that is still being read, and would block the loop."""
        next_key = self._presses[0].key if self._presses else None
        return next_key in COMMITTING_KEYS and not self._words.ready

    def _advance(self) -> None:
        """Take the keys that wait, as far as the disk keeps up."""
        while self._autosave.caught_up():
            try:
                if not self._presses or self._waiting_for_words:
                    self._show()
                    return
                if self.engine.cues != Cues():
                    self._show()  # so that the guard on ENTER holds for the key that waits
                screen, settings = self.screens.screen, self.settings
                self.screens.press(self._presses.popleft(), self._loop.time())
                if self.screens.screen is not screen:
                    self._screen_task.cancel()
                if self.settings != settings:
                    self._apply_settings()
            except GameStoppedError:
                self._presses.clear()  # they were meant for the game
                self._go_to(self._home())

    def _apply_settings(self) -> None:
        self._devices.adjust(self.engine.config.board_with(self.settings))
        self._dimmer.wake(self.settings)

    def _go_to(self, screen: Screen) -> None:
        self._screen_task.cancel()
        self.screens.go_to(screen)

    def _show(self) -> None:
        self._follow_cues()
        if self.screens.animating and not self._next_frame.running:
            self._next_frame.start(partial(asyncio.sleep, FRAME_S), lambda _none: self._advance())
        self._scheduler.set_awake(not self._dimmer.dark)
        for tray in sorted(TRAYS, key=lambda tray: tray != self._latest_panel):
            self._show_tray(tray)
        self._latest_panel = None
        self._scheduler.hurry()
        self._keys_wanted = self.screens.keys_wanted()
        self._publisher.publish(self.screens.status() | self.engine.problems.status())
        self._words.follow_settings()
        if not self._screen_task.running and (task := self.screens.background_task()):
            self._screen_task.start(partial(self._run_task, task), lambda _none: self._advance())

    def _show_tray(self, tray: str) -> None:
        devices = self._devices
        canvas = self.screens.draw(tray, self.settings.language)
        if self._spare_keys.shows_map(tray):
            draw_key_map(canvas := Canvas(self.settings.language))
        if self._waiting_for_words:
            notices.draw_banner(canvas, notices.READING_WORDS)
        self._secret_boxes[tray] = canvas.secret_boxes
        oled = devices.oleds[tray]
        oled.show(canvas.image)
        oled.set_contrast(self._dimmer.contrast(self.settings))
        if tray == self._latest_panel:
            self._scheduler.echo(oled)
        stage, lit = self.screens.indicators(tray)
        if dial := devices.dials.get(tray):
            dial.show(stage)
        if (led := devices.leds.get(tray)) is not None:
            led.value = lit and not self._dimmer.dark

    def _follow_cues(self) -> None:
        cues, self.engine.cues = self.engine.cues, Cues()
        for tray in cues.guarded_trays:
            self.screens.guard_enter(tray)
        if cues.tune and self._devices.piezo and self.settings.sound:
            self._devices.piezo.play(cues.tune)
        if cues.switch_off:
            self._go_to(PowerOffScreen(self.engine, self.screens.screen))

    async def _run_task(self, task: BackgroundTask) -> None:
        try:
            await self.screens.run(task)
        except GameStoppedError:
            self.screens.go_to(self._home())
