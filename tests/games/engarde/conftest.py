import pytest

from tests.games.engarde.scenes import HALL
from tests.tables import sit


@pytest.fixture
def gm():
    return sit(HALL)


@pytest.fixture
def live():
    return sit(HALL, live=True)
