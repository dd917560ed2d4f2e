import json

import pytest

from tabard.api import Table
from tests.cli.running import tabard
from tests.lab.scenes import BRAWL


@pytest.fixture
def brawl(tmp_path):
    path = tmp_path / "brawl.toml"
    path.write_text(BRAWL)
    return path


def test_odds_come_as_fractions_or_a_chart():
    assert json.loads(tabard("odds", "--json", "--", "-1d2").stdout) == {
        "min": -2,
        "max": -1,
        "mean": "-3/2",
        "distribution": {"-2": "1/2", "-1": "1/2"},
    }
    assert "    7   16.67%   58.33%  ████" in tabard("odds", "2d6").stdout


def test_simulate_reports_every_side_and_hero(brawl):
    said = tabard("simulate", brawl, "--fights", 40, "--seed", 1, "--tactics", "foes=basic").stdout
    assert all(words in said for words in ("Party wins", "Seer", "Smart tactics", "Basic tactics"))


def test_scenes_with_no_name_go_by_their_files(brawl):
    later = brawl.with_name("ambush.toml")
    later.write_text(BRAWL)
    few = ("--fights", 2, "--workers", 1)
    assert tabard("simulate", brawl, *few).stdout.startswith("brawl: 2 fights")
    day = tabard("simulate", brawl, later, *few).stdout
    assert "ambush" in day
    assert "Untitled" not in day


def test_a_warning_comes_with_the_figure_however_it_is_asked_for(brawl, tmp_path):
    brawl.write_text(BRAWL.replace('"Bow", side = "party"', '"Bow", side = "allies"'))
    (warning,) = Table.load(brawl).simulate(2)["warnings"]
    few = ("--fights", 2, "--workers", 1)
    for asked in (
        ("simulate", brawl),
        ("simulate", brawl, brawl),
        ("sweep", brawl, "--vary", "vitality-base=9"),
    ):
        said = tabard(*asked, *few, XDG_CACHE_HOME=str(tmp_path)).stdout
        assert warning in said
    assert "third side" in warning


def test_a_house_rule_comes_with_its_baseline(brawl):
    common = ("simulate", brawl, "--fights", 150, "--seed", 1, "--workers", 1, "--json")
    compared = json.loads(tabard(*common, "--ruling", "vitality-base=30").stdout)
    assert compared["baseline"]["wins"] == json.loads(tabard(*common).stdout)["wins"]
    assert compared["wins"]["party"] > compared["baseline"]["wins"]["party"]
    assert compared["difference"] == pytest.approx(compared["win"] - compared["baseline"]["win"])
    assert 0 < compared["difference_margin"] < compared["margin"] + compared["baseline"]["margin"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--ruling", "vitality-bass=3"], "vitality-base"),
        (["--ruling", "vitality-base"], "needs a value"),
        (["--tactics", "sneaky"], "basic or smart"),
        (["--tactics", "wolves=basic"], "no side"),
        (["--fights", "0"], "--fights"),
    ],
)
def test_unusable_options_name_their_cause(brawl, options, cause):
    done = tabard("simulate", brawl, *options)
    assert done.returncode == 2
    assert cause in done.stderr.replace("_", "-")


def test_balance_saves_its_best_proposal_but_never_over_a_file(brawl):
    saved = brawl.with_name("fair.toml")
    options = ("--win", 0.5, "--tactics", "basic", "--workers", 1, "--json", "--save")
    found = json.loads(tabard("balance", brawl, *options, saved).stdout)
    assert saved.read_text() == found["proposals"][0]["scene"]
    assert tabard("balance", brawl, *options, brawl).returncode == 2
    assert brawl.read_text() == BRAWL


def test_several_scenes_are_a_day_and_python_finds_the_same(brawl):
    flags = "--rest", "short", "--fights", 20, "--seed", 1, "--workers", 1, "--without", "bow"
    found = json.loads(tabard("simulate", brawl, brawl, *flags, "--xp", 9, "--json").stdout)
    in_python = Table(BRAWL).simulate(20, seed=1, then=brawl, rest="short", without="bow", xp=9)
    assert found | {"seconds": 0} == in_python | {"seconds": 0}
    said = tabard("simulate", brawl, brawl, *flags, "--rested", "--ruling", "vitality-base=9")
    for words in ("wins every fight", "2. brawl, after a short rest", "By default"):
        assert words in said.stdout
