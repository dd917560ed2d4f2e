"""`tabard balance`: propose foes for a scene, for a wanted win rate or risk."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabard.cli.charts import progress_bar, win_rate
from tabard.cli.options import AsJson, SceneFile, Seed, Tactics, Workers
from tabard.cli.terminal import write_json, write_line, write_warnings
from tabard.refusal import Illegal

if TYPE_CHECKING:
    from tabard.lab.proposals.search import Balance


def balance(
    scene: SceneFile,
    win: Annotated[
        float | None, typer.Option(help="How often the party should win.", show_default="0.8")
    ] = None,
    seed: Seed = None,
    workers: Workers = None,
    tactics: Tactics = "smart",
    save: Annotated[Path | None, typer.Option(help="A new file for the best proposal.")] = None,
    as_json: AsJson = False,
    risk: Annotated[
        float | None,
        typer.Option(help="In place of --win, how often a hero should die, or in EnGarde fall."),
    ] = None,
    foe: Annotated[
        list[str] | None, typer.Option(help="Make new groups, of this foe and any others named.")
    ] = None,
    tag: Annotated[str | None, typer.Option(help="Make new groups, of foes with this tag.")] = None,
    group: Annotated[
        str | None, typer.Option(help="A sleeping group to walk in on, and to change or replace.")
    ] = None,
) -> None:
    """Propose changes to a scene's foes, or new ones, for a fight as hard as you want."""
    from tabard.engine.scenes.reading import load_scene_and_text, read_scene
    from tabard.lab.balance import Balancer
    from tabard.lab.proposals.maker import Maker
    from tabard.lab.proposals.search import Conditions, Goal
    from tabard.lab.simulation import seed_or_any
    from tabard.lab.worker_pool import WorkerPool

    if save is not None and save.exists():
        raise Illegal(f"{save} is there already. Name a new file.")
    read, text = load_scene_and_text(scene)
    conditions = Conditions(
        Goal.of(win, risk), lambda toml: read_scene(toml).stage(), seed_or_any(seed), tactics
    )
    proposer = (
        Maker(read, conditions, read_scene, foe or [], tag, text, group)
        if foe or tag is not None
        else Balancer(read, conditions, text, group)
    )
    with closing(WorkerPool.of(workers)) as pool, progress_bar("Searching", None) as show:
        for found in proposer.run(pool):
            show(found.fights)
    if as_json:
        write_json(found)
    else:
        _describe(found)
    if save is not None:
        save.write_text(found.proposals[0].scene, "utf-8")


def _describe(found: Balance) -> None:
    if not found.reached:
        write_line(f"Nothing that was tried comes near enough to {found.target:.0%}. The nearest:")
    for number, each in enumerate(found.proposals, 1):
        risk = f"a hero {found.risk_of} in {win_rate(each.risk, each.risk_margin)}"
        write_line(f"{number}. {win_rate(each.win, each.margin)}, {risk}: {each.change}")
    write_warnings(found.warnings)
