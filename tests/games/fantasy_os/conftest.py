import pytest

from tests.games.fantasy_os.scenes import FIGHT, yard


@pytest.fixture
def gm():
    return yard()


@pytest.fixture
def fight(gm):
    gm.do(FIGHT)
    return gm
