"""What a board that was never calibrated offers: the self-test, and then calibration."""

from dataclasses import replace

from wordtray.daemon.boot.phrases import _
from wordtray.maintenance.maintenance_context import MaintenanceContext
from wordtray.menus.home import Home
from wordtray.ui.canvas import Canvas
from wordtray.ui.menu import Choice, Menu
from wordtray.ui.notices import UNCALIBRATED
from wordtray.ui.screen import Screen
from wordtray_hw.keys import DICE, Press


class FirstBoot(Screen):
    """Stands in front of the home menu, and asks nothing: every key but GUESS acts on that menu."""

    def __init__(self, maintenance: MaintenanceContext, home: Screen) -> None:
        self._maintenance = maintenance
        self._home = home

    def press(self, press: Press) -> Screen | None:
        if press.panel == DICE:
            return None
        if press.key == "GUESS":
            return self._self_test()
        return self._home.press(press) or self._home

    def draw(self, canvas: Canvas, tray: str) -> None:
        canvas.bar("WORDTRAY")
        canvas.centred(13, UNCALIBRATED.subject)
        canvas.paragraph(25, _("Press GUESS to test the board and set up its dials."))
        canvas.hint(_("BACK=later"))

    def _self_test(self) -> Screen:
        # Seldom used, and so not worth time at boot.
        from wordtray.maintenance.selftest.screens import self_test_screen

        return self_test_screen(replace(self._maintenance, home=self._offer_calibration))

    def _offer_calibration(self) -> Screen:
        from wordtray.maintenance.calibrate.screens import calibration_screen

        def later(_tray: str) -> Screen:
            return self._maintenance.home()

        now = Choice(_("Now"), lambda _tray: calibration_screen(self._maintenance))
        return Menu(
            title=_("SET UP THE DIALS?"), choices=[now, Choice(_("Later"), later)], back=later
        )


def with_offer(maintenance: MaintenanceContext, first: Screen) -> Screen:
    """Offer the self-test on a board that has no calibration and no game under way."""
    problems, dials = maintenance.problems, maintenance.devices.dials.values()
    is_new = UNCALIBRATED in problems.current and not any(dial.calibration for dial in dials)
    if not (is_new and isinstance(first, Home)):
        return first
    problems.drop_banner(UNCALIBRATED)
    return FirstBoot(maintenance, first)
