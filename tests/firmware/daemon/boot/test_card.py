import re
from pathlib import Path

from tests.support import change_setting, shown
from wordtray.daemon.boot.card import FILE_NAME

SCRIPTS = Path(__file__).parents[4] / "systemd/image/root/usr/lib/wordtray"
BANNERS = {
    "settings-unreadable": ("The card's files | cannot be read", "La tarjeta | no se puede leer"),
    "games-lost": ("The card was damaged", "La tarjeta se dañó"),
    "worn-out": ("The card is worn out | Nothing is saved", "Tarjeta gastada | No se guarda nada"),
    "games-not-opened": ("Nothing is saved | Switch off and on", "Apaga y enciende"),
    "backup-damaged": ("The backup is damaged | Copy it again", "La copia está dañada"),
    "backup-newer": ("The backup needs | a newer wordtray", "un wordtray más nuevo"),
    "restore-has-no-room": ("The card is full | Backup not restored", "La tarjeta está llena"),
    "restore-failed": ("Backup not restored | Switch off and on", "Copia sin recuperar"),
    "backup-not-written": ("The card is full | No backup was made", "No se hizo la copia"),
    "restored": ("Games and scores | came from a backup", "vienen de una copia"),
}


def boot_with(rig, *lines):
    (rig.folders.runtime / FILE_NAME).write_text("\n".join(lines), encoding="utf-8")
    rig.boot()


def test_what_the_image_found_is_on_the_oleds_in_both_languages(rig):
    for number, language in enumerate(("English", "Español")):
        boot_with(rig)
        change_setting(rig, "Language", language)
        for line, banners in BANNERS.items():
            boot_with(rig, line)
            assert banners[number] in shown(rig.a)
            assert banners[number] in shown(rig.b)
            assert len(rig.status()["problems"]) == (line != "restored")


def test_a_file_that_cannot_be_used_is_named(rig):
    boot_with(rig, "chess.whl")
    assert "chess.whl | cannot be used" in shown(rig.b)


def test_a_restore_is_announced_once_to_each_tray_after_any_problem(rig):
    boot_with(rig, "restored", "games-lost", "restored")
    assert "The card was damaged" in shown(rig.a)
    rig.a.press("RIGHT")
    assert "came from a backup" in shown(rig.a)
    rig.a.press("RIGHT")
    assert "backup" not in shown(rig.a)
    assert "The card was damaged" in shown(rig.b)


def test_the_images_scripts_say_just_these():
    scripts = "".join(path.read_text("utf-8") for path in SCRIPTS.iterdir() if path.is_file())
    said = re.findall(r"(?:\btell |tell_until_shown |card/news-)([a-z][a-z-]+)", scripts)
    assert set(said) == set(BANNERS)
