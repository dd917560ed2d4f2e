"""The subcommands that list, export, import, restore and delete campaigns."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabard.cli.options import AsJson, Data
from tabard.cli.terminal import write_json, write_line
from tabard.reading.words import fold, listed, readings, shortened
from tabard.refusal import Illegal, Malformed, Unknown

if TYPE_CHECKING:
    from tabard.store import Folder

Which = Annotated[str, typer.Argument(metavar="CAMPAIGN", help="Its id or its name.")]


def campaigns(data: Data = None, as_json: AsJson = False) -> None:
    """List the campaigns, with those that are deleted or damaged."""
    sound, unavailable = (folder := _folder(data)).list_campaigns()
    if as_json:
        return write_json({"campaigns": sound, "shelved": unavailable})
    for each in sound:
        write_line(f"{each.id}  {each.played[:10]}  {each.name} ({each.game})")
    for other in unavailable:
        write_line(f"{other.id}  {other.state:<10}  {other.name}  {other.cause}".strip())
    if not (sound or unavailable):
        write_line(f"There are no campaigns in {folder.path}.")
    return None


def export(
    campaign: Which,
    file: Annotated[Path, typer.Argument(help="The file to write, such as tides.tabard.")],
    data: Data = None,
) -> None:
    """Write a campaign to one file, without its keys. The server may be running."""
    if file.exists():
        raise Illegal(f"{file} is there already. Name another file.")
    (folder := _folder(data)).export(_find(folder, campaign), file)
    write_line(f"Exported to {file}. It holds the GM's secrets.")


def import_(
    file: Annotated[Path, typer.Argument(help="An exported campaign, or a scene to begin with.")],
    data: Data = None,
) -> None:
    """Make a new campaign from a file. The server may be running."""
    from tabard.engine.scenes.reading import load_scene
    from tabard.reading.coerce import within
    from tabard.store.import_checks import looks_like_a_campaign

    folder = _folder(data)
    if looks_like_a_campaign(file):
        with within(str(file)):
            made = folder.import_campaign(file)
    else:
        made = folder.create(load_scene(file, with_picture=True))
    write_line(f"Imported as {made}. It is on the home page.")


def backups(campaign: Which, data: Data = None, as_json: AsJson = False) -> None:
    """List a campaign's backups, the newest first."""
    found = (folder := _folder(data)).backups(_find(folder, campaign)).newest_first()
    if as_json:
        return write_json({"backups": found})
    for each in found:
        write_line(
            f"{each.id}  {each.taken.astimezone():%d %b %Y, %H:%M}  {each.size / 1e6:.1f} MB"
            + ("  in the second folder" if each.in_second_folder else "")
        )
    if not found:
        write_line("It has no backup yet. Tabard takes them as you play.")
    return None


def restore(
    campaign: Which,
    backup: Annotated[
        str | None,
        typer.Argument(help="One that `tabard backups` lists.", show_default="the newest"),
    ] = None,
    data: Data = None,
) -> None:
    """Bring back a deleted campaign, or go back to a backup. Stop the server first."""
    with _folder(data) as folder:
        folder.restore(campaign_id := _find(folder, campaign), backup)
    write_line(f"Restored {campaign_id}.")


def delete(campaign: Which, data: Data = None) -> None:
    """Delete a campaign, in a way that can be undone. Stop the server first."""
    with _folder(data) as folder:
        folder.delete(campaign_id := _find(folder, campaign))
    write_line(f"Deleted. `tabard restore {campaign_id}` brings it back.")


def second_folder(
    path: Annotated[
        Path | None,
        typer.Argument(metavar="FOLDER", help="Best on another disk.", show_default="say which"),
    ] = None,
    stop: Annotated[bool, typer.Option("--stop", help="Copy no more. Its copies stay.")] = False,
    data: Data = None,
) -> None:
    """Name a folder that gets a copy of every backup. The server may be running."""
    if path and stop:
        raise Malformed("Name a folder or say --stop, but not both.")
    folder = _folder(data)
    if path or stop:
        folder.choose_second_folder(str(path.expanduser().absolute()) if path else None)
    status = folder.second.status()
    if status.problem:
        raise Illegal(status.problem)
    write_line(
        f"Backups are also copied to {status.path}."
        if status.path
        else "There is no second folder for backups."
    )


def _folder(data: Path | None) -> Folder:
    from tabard.store import Folder

    return Folder(data)


def _find(folder: Folder, wanted: str) -> str:
    sound, unavailable = folder.list_campaigns()
    names = {each.id: each.name for each in sound} | {each.id: each.name for each in unavailable}
    spelled = {fold(name) for name in readings(wanted, names.values())}
    meant = [each for each, name in names.items() if each == wanted or fold(name) in spelled]
    if len(meant) > 1:
        raise Illegal(f"Several campaigns have that name. Give an id: {listed(meant, 'or')}.")
    if not meant:
        raise Unknown(f'There is no campaign "{shortened(wanted)}". `tabard campaigns` lists them.')
    return meant[0]
