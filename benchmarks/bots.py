"""Sets today's smart bots against those of an earlier commit, in mirrored fights.

Both play by today's rules, on each starter scene that has a party of its own. Name more scene
files in TABARD_SCENES.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path
from statistics import fmean

from benchmarks.scenes import GAMES, named_scenes
from benchmarks.timing import report
from tabard.engine.game.bots import Tactics
from tabard.engine.game.protocol import Game
from tabard.engine.game.registry import find_game
from tabard.engine.scenes.reading import Scene, read_scene
from tabard.lab.fights import FightRunner, QuietFight
from tabard.lab.setup import Setup
from tests.lab.mirror import mirrored

EARLIER = "262f7fb"
"""The first release's bots import modules that have since moved. These are their successors."""
MOVED = (
    "Occasion, bonus_of, d20_for, judge, tilts_from",
    "judge; from tabard.games.engarde.rules.d20 import Occasion, bonus_of, d20_for, tilts_from",
)
"""An import of theirs as it was, and as it must be today."""
TARGET = 0.55


def git(*arguments: str) -> str:
    root = Path(__file__).parent.parent
    return subprocess.check_output(["git", *arguments], cwd=root, encoding="utf-8")


def earlier_smart(game: Game, commit: str) -> type[Tactics]:
    """Import a game's bots as they were at a commit, under another name."""
    package, alias = f"{game.package}.bots", f"earlier_{game.id.replace('-', '_')}"
    tree = f"{commit}:src/{package.replace('.', '/')}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, alias).mkdir()
        for name in git("ls-tree", "--name-only", tree).split():
            source = git("show", f"{tree}/{name}").replace(package, alias).replace(*MOVED)
            Path(folder, alias, name).write_text(source, "utf-8")
        sys.path.append(folder)
        smart: type[Tactics] = import_module(f"{alias}.smart").Smart
        sys.path.remove(folder)
    return smart


def duel(scene: Scene, earlier: type[Tactics], fights: int, seed: int) -> Counter[str]:
    """Count the fights that today's bots have won, lost and drawn, with places swapped halfway."""
    opening, results = scene.stage(), Counter[str]()
    for ours, theirs in (("party", "foes"), ("foes", "party")):
        runner = FightRunner(Setup.of(opening, seed))
        runner.tactics[theirs] = earlier(runner.opening)
        for number in range(fights // 2):
            winner, _ = QuietFight(runner, number).run()
            results["won" if winner == ours else "lost" if winner else "drawn"] += 1
    return results


def compare(game: Game, commit: str, fights: int, seed: int) -> None:
    scenes = [read_scene(mirrored(toml)) for toml in (*game.starter_scenes, *named_scenes())]
    earlier, shares = earlier_smart(game, commit), []
    for scene in (each for each in scenes if each.game.id == game.id and each.stage().heroes()):
        results = duel(scene, earlier, fights, seed)
        shares.append(results["won"] / results.total())
        drawn = results["drawn"] / results.total()
        report(f"{game.title}, {scene.name}: won, and drawn", f"{shares[-1]:.1%}, {drawn:.1%}")
    mean = fmean(shares)
    what = f"{game.title}: smart against that of {commit}"
    report(what, f"{mean:.1%}", f"{TARGET:.0%}", mean >= TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--commit", default=EARLIER)
    parser.add_argument("--fights", type=int, default=1_000, help="for each scene")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for each in [given.game] if given.game else GAMES:
        compare(find_game(each), given.commit, given.fights, given.seed)
