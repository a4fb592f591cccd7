"""What the self-test and calibration may use of the running board."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from wordtray.engine.problems import Problems
from wordtray.system.services import Services
from wordtray.ui import notices
from wordtray.ui.screen import Screen
from wordtray_hw.drivers.calibration import Calibration, read_calibrations
from wordtray_hw.runtime.devices import Devices


@dataclass(frozen=True)
class MaintenanceContext:
    devices: Devices
    services: Services
    state_dir: Path
    problems: Problems
    home: Callable[[], Screen]
    redraw: Callable[[], None]

    def load_calibrations(self) -> None:
        calibrations, problem = read_calibrations(self.state_dir)
        self.use_calibrations(calibrations)
        if problem:
            self.problems.report("calibration", [notices.file_notice(problem)])

    def use_calibrations(self, calibrations: Mapping[str, Calibration]) -> None:
        dials = self.devices.dials
        for tray, dial in dials.items():
            dial.calibration = calibrations.get(tray)
            dial.start_over()
        missing = dials.keys() - calibrations
        self.problems.report("calibration", [notices.UNCALIBRATED] if missing else [])
