"""The self-test as a command."""

import json

from wordtray.cli.guided import Terminal, run_guided
from wordtray.maintenance.selftest.names import CHECKS
from wordtray.maintenance.selftest.procedure import TITLE, run_self_test
from wordtray.maintenance.selftest.report import Report
from wordtray.storage.config_files import Config
from wordtray.system.services import Services


async def self_test(
    services: Services, config: Config, terminal: Terminal, only: list[str] | None = None
) -> Report:
    return await run_guided(
        services,
        config,
        terminal,
        "selftest",
        TITLE,
        lambda context, guide: run_self_test(context, guide, only or CHECKS),
    )


def print_report(report: Report, as_json: bool) -> int:
    """Print the report, and return the exit status."""
    print(json.dumps(report.as_json()) if as_json else report.as_text())
    return report.exit_status
