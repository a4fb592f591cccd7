"""From what is on disk to the first screen. Nothing found there stops the board."""

from collections.abc import Awaitable, Callable

from wordtray.engine.engine import Engine
from wordtray.engine.game_host import GameHost
from wordtray.engine.problems import Problems
from wordtray.storage.codec import DamagedRecordError
from wordtray.storage.config_files import Config
from wordtray.storage.database import Database
from wordtray.storage.repair import repaired
from wordtray.storage.saved_state import SavedState
from wordtray.storage.settings import Settings
from wordtray.storage.snapshot import Snapshot
from wordtray.system.services import Services
from wordtray.ui.screen import Screen


def make_engine(
    services: Services,
    config: Config,
    problems: Problems,
    database: Database,
    home: Callable[[], Screen],
    restore: Callable[[Snapshot], Awaitable[Screen]],
) -> Engine:
    saved, spoilt = repaired(database.load())
    for name in spoilt:
        database.quarantine(f"some {name}")
    settings = Settings(**saved.kept.get("settings", {}))
    return Engine(
        services, config, problems, SavedState(saved, database.rows), settings, home, restore
    )


def first_screen(engine: Engine, host: GameHost, database: Database) -> Screen:
    try:
        return host.resume() or engine.home()
    except DamagedRecordError:
        database.quarantine("the game under way")
        engine.saved.finish_game()
        return engine.home()
