import doctest
from pathlib import Path

import pytest

import tabard

DOCS = Path(__file__).parent.parent / "docs"


def test_the_manuals_examples_run():
    outcome = doctest.testfile(str(DOCS / "python-api.md"), module_relative=False)
    assert outcome.attempted
    assert not outcome.failed


def test_a_scene_file_that_is_missing_is_a_refusal(tmp_path):
    with pytest.raises(tabard.Refusal, match="cannot be read"):
        tabard.Table.load(tmp_path / "none.toml")
