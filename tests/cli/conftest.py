import pytest

from tests.cli.running import CELLAR, FERRY


@pytest.fixture
def ferry(tmp_path):
    path = tmp_path / "ferry.toml"
    path.write_text(FERRY, "utf-8")
    return path


@pytest.fixture
def cellar(tmp_path):
    path = tmp_path / "cellar.toml"
    path.write_text(CELLAR, "utf-8")
    return path
