from pathlib import Path

import pytest

from wordtray_sim import Circuit

HERE = Path(__file__).parent


@pytest.fixture
def circuit():
    with Circuit(HERE / "circuit.toml") as circuit:
        circuit.start(HERE / "feeder.py")
        circuit.wait(1)
        yield circuit


def test_a_press_gives_one_portion(circuit):
    circuit["start"].press()
    assert circuit["lamp"].lit
    circuit.wait(2)
    assert circuit["motor"].degrees == pytest.approx(45, abs=3)
    assert circuit["motor"].lost_steps == 0
    assert circuit["screen"].shows("Portions left: 7")


def test_an_empty_drum_asks_for_food_and_leaves_the_motor_cold(circuit):
    for _ in range(8):
        circuit["start"].press()
        circuit.wait(2)
    assert circuit["screen"].shows("Fill me up")
    assert not circuit["motor"].energised


def test_a_jam_goes_unnoticed_without_a_sensor(circuit):
    circuit.inject("motor", "jammed")
    circuit["start"].press()
    circuit.wait(2)
    assert circuit["screen"].shows("Portions left: 7")
    assert circuit.warnings == ["motor lost steps: its shaft is jammed, or slips"]
