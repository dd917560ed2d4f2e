"""Programs keep working: nothing in interface.txt is ever removed or renamed."""

from scripts.interface import offered, recorded


def test_all_that_was_ever_offered_still_is():
    assert sorted(recorded() - offered()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(offered() - recorded()) == [], (
        "If it is meant, run `python -m scripts.interface`."
    )
