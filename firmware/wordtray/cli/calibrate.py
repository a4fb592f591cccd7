"""Calibration as a command."""

from wordtray.cli.guided import Terminal, run_guided
from wordtray.maintenance.calibrate.procedure import TITLE, calibrate_dials
from wordtray.maintenance.selftest.report import FAULT_STATUS
from wordtray.storage.config_files import Config
from wordtray.system.services import Services
from wordtray_hw.errors import UserError


async def calibrate(services: Services, config: Config, terminal: Terminal) -> int:
    """Calibrate the dials, print how each fared, and return the exit status."""
    if not any(tray.dial for tray in config.board.trays.values()):
        raise UserError(f"the {config.board.name} board has no dials to calibrate")
    results = await run_guided(services, config, terminal, "calibrate", TITLE, calibrate_dials)
    for result in results:
        print(result.message)
    return 0 if all(result.succeeded for result in results) else FAULT_STATUS
