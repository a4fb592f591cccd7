import pytest

UNIT_LINKS = (
    "multi-user.target.wants/wordtray.service",
    "paths.target.wants/wordtray-poweroff.path",
    "sockets.target.wants/wordtray-stick.socket",
)
USERS_FILES = (
    "var/lib/wordtray/wordtray.db",
    "etc/wordtray/wordsout.toml",
    "boot/firmware/wordtray/words/pets.txt",
)


def test_a_fresh_system_gets_program_user_and_enabled_units(pi):
    assert "sudo reboot" in pi.installer()
    assert (pi.root / "opt/wordtray/venv/requested").read_text() == f"{pi.clone}[pi]\n"
    asked = set((pi.root / "apt.log").read_text().split())
    assert asked & {"python3-venv", "python3-evdev", "gcc"} == {"python3-venv", "python3-evdev"}
    groups = [line.split(":") for line in (pi.root / "etc/group").read_text().splitlines()]
    assert {group[0] for group in groups if group[3] == "wordtray"} == {"gpio", "i2c", "input"}
    for link in UNIT_LINKS:
        assert (pi.root / "etc/systemd/system" / link).is_symlink()
    for public in ("usr/local/bin/wordtray", "opt/wordtray/venv", "etc/wordtray"):
        assert (pi.root / public).stat().st_mode & 0o777 == 0o755  # despite umask 077


@pytest.mark.parametrize("library", ["lgpio", "rpigpio"])
def test_a_gpio_library_that_was_chosen_is_still_built(pi, library):
    pi.write("etc/default/wordtray", f'# WORDTRAY_GPIO=lgpio\nWORDTRAY_GPIO="{library}"\n'.encode())
    pi.installer()
    assert (pi.root / "opt/wordtray/venv/requested").read_text().endswith(f"[pi,{library}]\n")
    assert "gcc" in (pi.root / "apt.log").read_text().split()


def test_existing_groups_keep_their_numbers_and_members(pi):
    group = pi.write("etc/group", b"i2c:x:994:pi\ngpio:x:993:pi\n")
    pi.installer()
    assert group.read_text().startswith("i2c:x:994:pi,wordtray\ngpio:x:993:pi,wordtray\n")


def test_a_second_run_changes_nothing(pi):
    pi.installer()
    (pi.clone / "firmware/__pycache__").mkdir()
    (pi.clone / "firmware/__pycache__/cli.pyc").touch()
    before = pi.snapshot()
    assert pi.installer() == "Nothing to change.\n"
    assert pi.snapshot() == before


def test_a_dry_run_tells_what_a_real_run_does_and_changes_nothing(pi):
    for options in ([], ["--uninstall"]):
        before = pi.snapshot()
        plan = pi.installer("--dry-run", *options).lower().splitlines()
        assert pi.snapshot() == before
        done = pi.installer(*options).lower().splitlines()
        steps = [line.removeprefix("==> ") for line in done if line.startswith("==> ")]
        assert len(steps) > 5
        assert [line.removeprefix("would ") for line in plan if line.startswith("would")] == steps


def test_an_upgrade_replaces_the_program_and_keeps_games_and_config(pi):
    pi.installer()
    kept = [pi.write(name, b"mine") for name in USERS_FILES]
    old = (pi.root / "opt/wordtray/venv").resolve()
    (pi.clone / "firmware/new.py").touch()
    assert "reboot" not in pi.installer()
    assert (pi.root / "opt/wordtray/venv/bin/wordtray").exists()
    assert not old.exists()
    assert all(path.read_bytes() == b"mine" for path in kept)


def test_a_failed_upgrade_leaves_the_old_release(pi):
    pi.installer()
    before = set((pi.root / "opt").rglob("*"))
    assert "earlier release is untouched" in pi.installer("--sim", status=2, PIP_FAILS="1")
    assert set((pi.root / "opt").rglob("*")) == before
    assert (pi.root / "opt/wordtray/venv/requested").read_text().endswith("[pi]\n")
    pi.installer("--sim")
    assert (pi.root / "opt/wordtray/venv/requested").read_text().endswith("[pi,sim]\n")


def test_i2c_dev_is_loaded_also_with_the_service_disabled(pi):
    pi.installer()
    assert "i2c-dev" in (pi.root / "etc/modules-load.d/wordtray.conf").read_text().splitlines()


def test_an_added_game_is_built_in_until_it_is_removed(pi):
    def installed():
        return (pi.root / "opt/wordtray/venv/games").read_text().splitlines()

    code = pi.write("home/my game/game.py", b"")
    pi.installer("--add-game", code.parent, "--add-game", "wordtray-chess>=2")
    assert installed() == [str(code.parent), "wordtray-chess>=2"]
    assert pi.installer("--add-game", code.parent) == "Nothing to change.\n"
    code.write_text("# better")
    assert "Build the program" in pi.installer()
    assert installed() == [str(code.parent), "wordtray-chess>=2"]
    pi.installer("--add-game", "misspelt", status=2, PIP_FAILS="1")
    assert pi.installer() == "Nothing to change.\n"
    pi.installer("--remove-game", code.parent, "--remove-game", "wordtray-chess>=2")
    assert installed() == []
    assert pi.installer() == "Nothing to change.\n"


def test_uninstall_leaves_only_what_is_the_users(pi):
    config_txt = pi.config_txt.read_bytes()
    pi.installer()
    kept = {pi.write(name, b"mine") for name in USERS_FILES}
    pi.installer("--uninstall")
    left = {path for path in pi.root.rglob("*") if path.is_symlink() or path.is_file()}
    assert {path for path in left if "wordtray" in str(path.relative_to(pi.root))} == kept
    assert pi.config_txt.read_bytes() == config_txt
    assert "Nothing to change." in pi.installer("--uninstall")


@pytest.mark.parametrize(
    ("options", "variables", "message"),
    [
        (["--unistall"], {}, "unknown option --unistall"),
        ([], {"APT_FAILS": "1"}, "network"),
        (["--add-game"], {}, "need a game"),
        (["--add-game", "no/such"], {}, "no/such is missing"),
        (["--remove-game", "chess"], {}, "chess is not in"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(pi, options, variables, message):
    before = pi.snapshot()
    assert message in pi.installer(*options, status=2, **variables)
    assert pi.snapshot() == before


def test_a_system_without_config_txt_is_refused(pi):
    pi.config_txt.unlink()
    before = pi.snapshot()
    assert "is this Raspberry Pi OS" in pi.installer(status=2)
    assert pi.snapshot() == before
