"""The GM's routes for prepared scenes and the table's content."""

import asyncio

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromQuery, JSONBody
from msgspec import Struct

from tabard.engine.content.forms import Kind, kinds_of
from tabard.engine.homebrew.sentences import Sentences, sentences_by_entry
from tabard.engine.homebrew.vocabulary import Vocabulary, vocabulary
from tabard.engine.model.seats import GM
from tabard.engine.scenes.dungeon_kit import DungeonKit, dungeon_kit
from tabard.engine.scenes.outlines import Outline, SceneVersion, outlines, versions
from tabard.engine.scenes.reading import read_name, without_map_file
from tabard.engine.scenes.uses import Use, uses_by_name
from tabard.engine.scenes.writing import content_file, scene_file
from tabard.engine.table import stat_blocks
from tabard.engine.table.replies import Reply
from tabard.engine.table.table import Table
from tabard.engine.views.stat_block import StatBlock
from tabard.reading.files import write_toml
from tabard.server.messages import LARGEST_FILE_AS_JSON, CommandRequest, File
from tabard.server.routes import access
from tabard.server.routes.errors import AnyRequest
from tabard.server.routes.play import command_response
from tabard.server.tables.table_worker import TableWorker


class ScenePreview(Struct):
    toml: str
    """The file's text, without its `map_file`."""
    map_file: str | None
    """The name of the map file that it is played on, without any folders."""
    namesake: str | None
    """The prepared scene that has its name."""


@post(
    "tables/{table:str}/uploads",
    guards=[access.gm],
    status_code=200,
    request_max_body_size=LARGEST_FILE_AS_JSON,
)
async def run_upload(
    worker: NamedDependency[TableWorker], data: JSONBody[CommandRequest]
) -> Response[Reply]:
    """Run a command that carries a file, and so is large: `prepare-scene`, for one."""
    return await command_response(worker, GM, data)


@get("tables/{table:str}/scenes", guards=[access.gm])
async def list_scenes(
    worker: NamedDependency[TableWorker], discarded: FromQuery[bool] = False
) -> list[Outline]:
    """The prepared scenes in their order, with notes and who is in them. Or the discarded ones."""
    return await worker.call(GM, lambda t: outlines(t.look_with_scenes(), discarded=discarded))


@post(
    "tables/{table:str}/scenes/preview",
    guards=[access.gm],
    private=True,
    status_code=200,
    request_max_body_size=LARGEST_FILE_AS_JSON,
    file_body=True,
)
async def preview_scene(request: AnyRequest, worker: NamedDependency[TableWorker]) -> ScenePreview:
    """Say what the body, a scene in UTF-8, needs before `prepare-scene`. Nothing is kept."""
    text = (await request.body()).decode(errors="replace")
    raw, path = await asyncio.to_thread(without_map_file, text)
    name = read_name(raw)

    def namesake(table: Table) -> str | None:
        scenes = table.prepared_scenes
        return scenes.index[found].name if (found := scenes.named(name)) else None

    if path is not None:
        text = await asyncio.to_thread(write_toml, raw)
    return ScenePreview(text, path and path.rpartition("/")[2], await worker.call(GM, namesake))


@get("tables/{table:str}/scenes/history", guards=[access.gm])
async def list_scene_versions(
    worker: NamedDependency[TableWorker], name: FromQuery[str] = ""
) -> list[SceneVersion]:
    """A prepared scene's versions, the newest first. `restore-scene` goes back to one."""
    return await worker.call(GM, lambda table: versions(table.look_with_scenes(), name))


@get("tables/{table:str}/scenes/file", guards=[access.gm])
async def export_scene(worker: NamedDependency[TableWorker], name: FromQuery[str] = "") -> File:
    """A prepared scene as a file, with whatever it uses of the table's own content."""

    def write(table: Table) -> str:
        return scene_file(table.look_with_scenes(), table.prepared_scenes.find(name))

    return File(await worker.call(GM, write))


@get("tables/{table:str}/content/uses", guards=[access.gm])
async def list_uses(worker: NamedDependency[TableWorker]) -> dict[str, dict[str, list[Use]]]:
    """What uses each entry of the content, by its kind and then its name."""
    return await worker.call(GM, lambda table: uses_by_name(table.look_with_scenes()))


@get("tables/{table:str}/content/kinds", guards=[access.gm], private=True)
async def list_kinds(worker: NamedDependency[TableWorker]) -> list[Kind]:
    """Each kind of content and its fields, from which to draw a form."""
    return await worker.call(
        GM, lambda table: kinds_of(table.game.content_type, table.game.abbreviations)
    )


@get("tables/{table:str}/dungeon/kit", guards=[access.gm], private=True)
async def get_dungeon_kit(worker: NamedDependency[TableWorker]) -> DungeonKit | None:
    """The sample traps, the form for a trap, and the things that can be keys or loot."""
    return await worker.call(GM, lambda table: dungeon_kit(table.look()))


@get("tables/{table:str}/content/vocabulary", guards=[access.gm], private=True)
async def get_vocabulary(worker: NamedDependency[TableWorker]) -> Vocabulary:
    """The numbers, words, moments and presets from which a modifier or a trigger is built."""
    return await worker.call(GM, lambda table: vocabulary(table.game, table.content()))


@get("tables/{table:str}/content/sentences", guards=[access.seated], private=True)
async def list_sentences(
    worker: NamedDependency[TableWorker], seat: NamedDependency[str]
) -> dict[str, dict[str, Sentences]]:
    """The homebrew of each entry that the seat may read, in words, by kind and then name."""
    return await worker.call(
        seat, lambda table: sentences_by_entry(table.game, table.content(seat))
    )


@get("tables/{table:str}/stat-block", guards=[access.gm], private=True)
async def get_stat_block(
    worker: NamedDependency[TableWorker], who: FromQuery[str] = "", entry: FromQuery[str] = ""
) -> StatBlock:
    """The stat block of a creature in the scene, or else of an entry of the bestiary."""

    def build(table: Table) -> StatBlock:
        play = table.look()
        if who:
            return stat_blocks.of_creature(play, play.creature(who))
        return stat_blocks.of_entry(play, entry)

    return await worker.call(GM, build)


@get("tables/{table:str}/content/file", guards=[access.gm])
async def export_content(worker: NamedDependency[TableWorker]) -> File:
    """All of the table's content as a file."""
    return File(await worker.call(GM, lambda table: content_file(table.game, table.content())))


ROUTES = [
    run_upload,
    list_scenes,
    preview_scene,
    list_scene_versions,
    export_scene,
    list_uses,
    get_stat_block,
    get_vocabulary,
    list_sentences,
    list_kinds,
    get_dungeon_kit,
    export_content,
]
