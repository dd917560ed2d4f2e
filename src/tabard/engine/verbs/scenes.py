"""Preparing scenes, and going from one to the next."""

from typing import Annotated

from msgspec import Meta

from tabard.engine import loose, returning
from tabard.engine.binder import MOST_SCENES
from tabard.engine.command import PlayCommand, Result, TableCommand
from tabard.engine.draft import Draft
from tabard.engine.fields import Name, Text
from tabard.engine.play import AnyPlay
from tabard.engine.scene import read_scene, with_board
from tabard.engine.staging import change_scene
from tabard.refusal import Illegal, OverLimit
from tabard.words import choose, match


class Scene(PlayCommand):
    """Go to a prepared scene. The heroes come along as they are, and everyone else stays behind.

    A scene that they have been to is as they left it, unless it has been edited since. Naming
    the scene that they are in sets it afresh.
    """

    positional = "name"
    name: Text

    def passes_turn(self, play: AnyPlay) -> bool:
        return True

    def run(self, play: AnyPlay) -> None:
        prepared = play.at_the_table().find(self.name)
        if play.state.round:
            raise Illegal("The scene cannot change in a fight. End the fight first.")
        with loose.within(prepared.outline.name):
            scene = read_scene(prepared.toml, play)
            play.tell("scene", "{}", scene.name)
            again = scene.name == play.state.name
            then = None if again else returning.as_it_was_left(play, scene)
            returning.remember(play)
            if then is None:
                change_scene(play, scene)
            else:
                returning.return_to(play, then)


class PrepareScene(TableCommand):
    """Keep a scene file's text for later, unseen by players. `replace` overwrites its namesake."""

    toml: str
    replace: bool = False
    quiet: bool = False
    """It leaves no line in the log."""
    upload: Name | None = None
    """An uploaded map, to play it on."""

    def run(self, draft: Draft) -> Result:
        toml = (
            with_board(self.toml, draft.binder().uploaded_map(self.upload))
            if self.upload
            else self.toml
        )
        scene, scenes = read_scene(toml, draft.look()), draft.head.scenes
        if namesake := match(scene.name, scenes):
            if not self.replace:
                raise Illegal(f'"{namesake}" is prepared already. Replace it, or rename this one.')
            draft.head.scenes = {scene.name if k == namesake else k: v for k, v in scenes.items()}
        elif len(scenes) >= MOST_SCENES:
            raise OverLimit(f"A campaign holds at most {MOST_SCENES} scenes. Discard one first.")
        draft.file(scene.prepared())
        if not self.quiet:
            draft.log("preparation", f"Scene prepared: {scene.name}", audience=[])
        return {"scene": scene.name}


class DiscardScene(TableCommand):
    """Throw away a prepared scene. Undo does not bring it back."""

    positional = "name"
    name: Text

    def run(self, draft: Draft) -> None:
        name = choose(self.name, draft.head.scenes, "prepared scene")
        del draft.head.scenes[name]
        draft.log("preparation", f"Scene discarded: {name}", audience=[])


class SceneNotes(TableCommand):
    """Rewrite the GM's notes on a prepared scene."""

    positional = "name notes"
    name: str
    notes: Annotated[str, Meta(extra={"role": "text"})]

    def run(self, draft: Draft) -> None:
        prepared = draft.binder().find(self.name)
        prepared.outline.notes = self.notes
        draft.file(prepared)
