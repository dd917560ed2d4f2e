import pytest

from tests.server.scenes import FERRY


@pytest.fixture
def gm(server):
    return server.table(scene=FERRY)


@pytest.fixture
def player(gm):
    """Ann, who plays Maren."""
    seat = gm.player("Ann")
    seat.run("claim maren")
    return seat
