"""Going to a prepared scene, and making one."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tabard.engine.commands.command import PlayCommand, Result, as_json
from tabard.engine.content.merging import Keep, Resolution
from tabard.engine.game.protocol import Play
from tabard.engine.log.facts import Fact
from tabard.engine.rules.fights import refuse_in_fight
from tabard.engine.scenes.opening import scenes_of
from tabard.engine.scenes.prepared import Layout
from tabard.engine.scenes.reading import read_scene, with_board
from tabard.engine.scenes.revisiting import go_to
from tabard.engine.scenes.saving import import_scene, layout_on_stage
from tabard.engine.scenes.stairs import doubts_about_ways
from tabard.engine.space import maps
from tabard.engine.table.transaction import TableCommand, Transaction
from tabard.engine.verbs.library import import_as_step
from tabard.reading.fields import Name, Text
from tabard.refusal import Illegal, Malformed


class ScenePrepared(Fact):
    kind = "preparation"
    name: str
    change: Literal["prepared", "discarded", "restored"] = "prepared"

    def sentence(self) -> str:
        return f"Scene {self.change}: {self.name}"


class Scene(PlayCommand[Play]):
    """Go to a prepared scene. The heroes come along as they are, and everyone else stays behind.

    A scene that they have been to is as they left it, unless it has been edited since. `afresh`
    and `as_left` choose. Naming the scene that they are in sets it afresh.
    """

    positional = "name"
    name: Text
    afresh: bool = False
    as_left: bool = False

    def passes_turn(self, play: Play) -> bool:
        return True

    def run(self, play: Play) -> None:
        if self.afresh and self.as_left:
            raise Malformed("A scene is set either afresh or as it was left. Keep one.")
        scene_id = scenes_of(play).find(self.name)
        refuse_in_fight(play, "The scene cannot change in a fight.")
        go_to(play, scene_id, "afresh" if self.afresh else "as-left" if self.as_left else None)


class NewScene(TableCommand):
    """Prepare an empty scene. With `from_table`, it holds what is on the table now."""

    positional = "name"
    name: Name
    chapter: Name | None = None
    from_table: bool = False

    def run(self, transaction: Transaction) -> Result:
        scenes, layout = transaction.scenes, Layout()
        if self.from_table:
            play = transaction.look()
            heroes = {each.id: each.id for each in play.heroes()}
            layout = layout_on_stage(play, heroes, layout, scenes.blobs, play.library)
        scene_id = scenes.add(self.name, scenes.version_of(layout, ""), "Begun")
        scenes.put_in_chapter(scene_id, self.chapter or "")
        transaction.report(ScenePrepared(self.name), audience=[])
        return {"scene": self.name, "id": scene_id}


class PrepareScene(TableCommand):
    """Bring in a scene file's text, unseen by players. `replace` overwrites its namesake.

    Its new entries join the library when it is played, or at once with `to_library`.
    `keep` and `keep_each` are as for `import`.
    """

    toml: str
    replace: bool = False
    quiet: bool = False
    """It leaves no line in the log, unless it changes the library."""
    upload: Name | None = None
    """An uploaded map, to play it on."""
    to_library: bool = False
    keep: Keep = "theirs"
    keep_each: dict[str, Keep] = {}

    def run(self, transaction: Transaction) -> Result:
        scenes, play, toml = transaction.scenes, transaction.look(), self.toml
        if self.upload:
            board = maps.uploaded_board(transaction.blobs, self.upload)
            lighting = maps.uploaded_lights(transaction.blobs, self.upload)
            toml = with_board(toml, play.game, board, lighting)
        scene = read_scene(toml, play)
        scene_id = scenes.named(scene.name)
        if scene_id and not self.replace:
            taken = scenes.index[scene_id].name
            raise Illegal(f'"{taken}" is prepared already. Replace it, or rename this one.')
        resolution = Resolution(self.keep, self.keep_each)
        layout, library, file = import_scene(
            scene, play.library, scenes.blobs, resolution, to_library=self.to_library
        )
        caveat = f"Only the library is as it was. The scene {scene.name} stays as its file made it."
        import_as_step(transaction, play, library, as_json(replace(self, toml="")), caveat)
        version = scenes.version_of(layout, scene.notes, file)
        if scene_id is None:
            scene_id = scenes.add(scene.name, version, "Brought in")
        else:
            scenes.index[scene_id].name = scene.name
            scenes.save(scene_id, version, "Replaced by a file")
        if not self.quiet:
            transaction.report(ScenePrepared(scene.name), audience=[])
        transaction.report_doubts(scene.doubts)
        flights = transaction.services.stairs.by_scene(scenes)
        transaction.report_doubts(doubts_about_ways(scenes, flights, scene_id))
        return {"scene": scene.name, "id": scene_id}


class SceneNotes(TableCommand):
    """Rewrite the GM's notes on a prepared scene."""

    positional = "name notes"
    name: str
    notes: Annotated[str, Meta(extra={"role": "text"})]

    def run(self, transaction: Transaction) -> None:
        scenes = transaction.scenes
        scene_id, notes = scenes.find(self.name), scenes.blobs.put(self.notes)
        if (version := scenes.version(scene_id)).notes != notes:
            scenes.save(scene_id, replace(version, notes=notes, file=None), "Notes rewritten")
