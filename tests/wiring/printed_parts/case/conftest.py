import pytest


@pytest.fixture(autouse=True)
def openscad(need):
    need("openscad")
