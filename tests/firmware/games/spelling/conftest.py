import pytest


@pytest.fixture
def with_lists(make_rig, tmp_path):
    """Makes a Rig whose word lists have these names and lines."""
    (tmp_path / "words").mkdir()

    def with_lists(board=None, **lists):
        for name, lines in lists.items():
            (tmp_path / f"words/{name}.txt").write_text("\n".join(lines), encoding="utf-8")
        return make_rig(config_dir=tmp_path, board=board)

    return with_lists
