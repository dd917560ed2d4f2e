"""The manual's third game, installed as it is written there, and played by an unchanged engine."""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.cli.running import replies, tabard
from tests.serving import serving

PAGE = Path(__file__).parents[1] / "docs" / "adding-a-game.md"


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    for name, text in re.findall(
        r"`([\w/]+\.\w+)`.*\n\n```\w+\n((?s:.*?))```", PAGE.read_text("utf-8")
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    project = tomllib.loads((tmp_path / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    (record := tmp_path / "brawl-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: brawl\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(f"[{group}]\nbrawl = {points['brawl']}\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)


def test_its_example_runs():
    done = subprocess.run(
        [sys.executable, "-m", "doctest", "-v", PAGE], capture_output=True, text=True
    )
    assert (done.returncode, "7 passed" in done.stdout) == (0, True), done.stdout


def test_it_is_played_and_simulated_from_the_command_line():
    script = "next\npunch lout ada\npunch ada lout dice=2\nauto"
    played = replies(tabard("play", "tavern.toml", "--json", stdin=script))
    assert [reply["ok"] for reply in played] == [True, False, True, True]
    assert "Ada swings at Lout" in tabard("play", "tavern.toml", stdin=script).stdout
    report = json.loads(
        tabard("simulate", "tavern.toml", "--workers", 2, "--seed", 1, "--json").stdout
    )
    # The lout must land four punches before Ada lands one, and each time has one chance in three.
    assert report["wins"]["party"] / report["fights"] == pytest.approx(1 - (1 / 3) ** 4, abs=0.02)


def test_it_is_served_and_saved(tmp_path):
    with serving(tmp_path) as server:
        gm = server.table(scene=Path("tavern.toml").read_text())
        (ann := gm.player("Ann")).run("claim ada")
        gm.run("next")
        before = ann.run("punch ada lout")["view"]
        server.restart()
        assert ann.view() == before
        assert "BrawlCommand" in server.http.get("api/openapi.json").text
        assert server.http.get("api/games").is_success
