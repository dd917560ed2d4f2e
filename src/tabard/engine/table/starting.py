"""Writes the first entry of a new campaign."""

import msgspec
from msgspec.structs import replace

from tabard.engine.content.merging import Resolution
from tabard.engine.game.protocol import Play
from tabard.engine.log.secrecy import as_event
from tabard.engine.model.seats import GM, gm_seat
from tabard.engine.packs.adding import add_pack
from tabard.engine.packs.folders import shipped
from tabard.engine.packs.reading import read_pack
from tabard.engine.scenes.changing import SceneOpened
from tabard.engine.scenes.prepared import PreparedScenes
from tabard.engine.scenes.saving import import_scene
from tabard.engine.scenes.scene import Scene
from tabard.engine.table.history import Head
from tabard.engine.table.transaction import TableServices, Transaction


def start_campaign(services: TableServices, scene: Scene, name: str | None) -> None:
    """Put a scene on the table. One that comes from a file is also prepared, with its packs."""
    head = Head(
        game=scene.game.id, name=name or scene.name, state=msgspec.Raw(b"{}"), seats={GM: gm_seat()}
    )
    transaction, play = Transaction(services, head, GM), scene.stage()
    if scene.toml:
        play.open_campaign(transaction.blobs, transaction.head.scenes)
        first = _prepare(transaction.scenes, play, scene)
        play.state.scene, play.state.source = first, transaction.scenes.version(first).revision
    for each in scene.packs:
        pack = read_pack(shipped(scene.game)[each], scene.game, scene.rulings)
        play.use_library(add_pack(pack, play, transaction.journal, Resolution("mine"))[1])
    services.loader.save(play, transaction.blobs)
    transaction.keep(play.state)
    transaction.report(SceneOpened(scene.name))
    transaction.events += [as_event(report, play.state) for report in play.reports]
    transaction.report_doubts(scene.doubts)
    blobs = transaction.blobs.added | scene.blobs
    pages = transaction.journal_edit.changed.values() if transaction.journal_edit else ()
    services.history.append(transaction.entry({}, None, ""), transaction.head, blobs, pages)


def _prepare(scenes: PreparedScenes, play: Play, scene: Scene) -> str:
    scene, mine = replace(scene, replacing=[]), Resolution("mine")  # The library has its content.
    layout, _, file = import_scene(scene, play.library, scenes.blobs, mine, to_library=False)
    return scenes.add(scene.name, scenes.version_of(layout, scene.notes, file), "Brought in")
