import pytest
from hypothesis import HealthCheck, settings

from tests.seeded import seed_dice
from tests.serving import serving

# The same examples on every run, however busy the machine is.
settings.register_profile(
    "steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("steady")


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    seed_dice(monkeypatch.setattr)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A running server that tests share, each at tables of its own."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A running server with no campaigns, which the test may kill."""
    with serving(tmp_path) as running:
        yield running
