"""mount-partitions, with the real e2fsck on a file that stands in for the games' partition."""

import random
import shutil
import subprocess

import pytest

from tests.systemd.card_scripts import Card
from tests.systemd.tools import require

PARTITION_BYTES = 8 << 20


@pytest.fixture
def card(tmp_path):
    require("e2fsck", "debugfs", "mkfs.ext4")
    card = Card(tmp_path)
    (card.state / "wordtray.db").write_text("games")
    card.partition.write_bytes(bytes(PARTITION_BYTES))
    subprocess.run(["mkfs.ext4", "-q", "-d", card.games, card.partition], check=True)
    empty(card.games)
    return card


def empty(folder):
    shutil.rmtree(folder)
    folder.mkdir()


def boot(card, **variables):
    """Returns whether the games are there."""
    empty(card.games)
    card.run("mount-partitions", **variables)
    assert (card.games / "card").is_dir()
    return (card.state / "wordtray.db").exists()


def ruin(card):
    card.partition.write_bytes(random.Random(1).randbytes(PARTITION_BYTES))


def test_a_sound_card_is_mounted_with_nothing_to_tell(card):
    assert boot(card)
    assert (card.told, (card.root / "fat").read_text()) == (set(), "ro\n")


def test_damage_that_can_be_mended_is(card):
    subprocess.run(["debugfs", "-wR", "sif wordtray links_count 7", card.partition], check=True)
    assert boot(card)
    assert card.told == set()
    assert subprocess.run(["e2fsck", "-fn", card.partition]).returncode == 0


@pytest.mark.parametrize("status", [4, 8, 12, 32, 127, 137])
def test_a_check_that_fails_or_is_killed_formats_nothing_that_mounts(card, status):
    card.stand_in("e2fsck", f"return {status}")
    assert boot(card)
    assert card.told == set()


@pytest.mark.parametrize(
    ("status", "problem"), [(0, "games-not-opened"), (137, "games-not-opened"), (8, "worn-out")]
)
def test_a_mount_that_fails_leaves_the_games_for_the_next_boot(card, status, problem):
    card.stand_in("e2fsck", f"return {status}")
    before = card.partition.read_bytes()
    assert not boot(card, MOUNT_FAILS="1")
    assert (card.told, card.partition.read_bytes()) == ({problem}, before)
    assert (card.games / "card/in-memory").exists()
    assert boot(card)


def test_a_partition_that_cannot_be_read_to_its_end_is_not_formatted(card):
    ruin(card)
    before = card.partition.read_bytes()
    card.stand_in("cat", "exit 1")
    boot(card)
    assert (card.told, card.partition.read_bytes()) == ({"worn-out"}, before)


def test_damage_past_mending_is_formatted_and_told_wherever_the_plug_is_pulled(card):
    ruin(card)
    for _cut in card.cuts("mount-partitions"):
        boot(card)
        assert card.told == {"games-lost"}
        assert not (card.games / "card/in-memory").exists()
    assert card.told == {"games-lost"}
