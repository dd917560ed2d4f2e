"""The scene editor: a prepared scene, set out on a table of its own that saves every change."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec.structs import replace

from tabard.engine.commands.command import Command, Query
from tabard.engine.game.protocol import Play
from tabard.engine.model.blobs import BlobStore
from tabard.engine.model.seats import GM
from tabard.engine.scenes.opening import OpenedScene, open_scene
from tabard.engine.scenes.prepared import PreparedScenes, Role
from tabard.engine.scenes.roles import described, role_on_stage
from tabard.engine.scenes.saving import layout_on_stage
from tabard.engine.table.history import MemoryHistory
from tabard.engine.table.replies import Accepted, Refused, Reply
from tabard.engine.table.table import Table
from tabard.refusal import Illegal, Refusal

_EDITING_VERBS = {
    *("map", "paint", "picture", "fog", "portrait", "drawing"),
    *("add", "quick-foe", "remove", "hide", "reveal"),
    *("set", "slide", "adjust", "damage", "heal", "each", "status", "equip", "pack", "unpack"),
    *("wall", "place", "lighting", "theme", "undo", "redo"),
}
_MAY_GIVE_A_STATUS = ("status", "each")


class _EditorHistory(MemoryHistory):
    """The editor's own history, in memory. It reads and stores uploads in the campaign."""

    def __init__(self, campaign: BlobStore) -> None:
        super().__init__()
        self._campaign = campaign

    def find_blob(self, blob_id: str) -> bytes | None:
        return self._campaign.find_blob(blob_id)

    def put_blobs(self, blobs: Mapping[str, bytes]) -> None:
        self._campaign.put_blobs(blobs)


class SceneEditor(Table):
    """Each change is saved as a new version of the scene before it is acknowledged."""

    scene_id: str
    history: MemoryHistory
    _campaign: Table
    _opened: OpenedScene
    _hero_ids: dict[str, str]
    _basis: object

    @classmethod
    def open(cls, campaign: Table, uploads: BlobStore, scene_id: str) -> Self:
        play = campaign.look_with_scenes()
        opened = _with_heroes(play, open_scene(play, scene_id, whole_heroes=True))
        scene = replace(opened.scene, rulings=play.state.rulings)
        editor = cls.start(scene, history := _EditorHistory(uploads))
        editor.history = history
        editor.scene_id, editor._campaign, editor._opened = scene_id, campaign, opened
        counted = zip(scene.creatures, opened.hero_ids, strict=True)
        ids = (
            hero if each.count == 1 else None for each, hero in counted for _ in range(each.count)
        )
        staged = zip(editor.look().creatures, ids, strict=True)
        editor._hero_ids = {here: there for here, there in staged if there}
        editor._basis = editor._basis_now()
        return editor

    @property
    def is_current(self) -> bool:
        """Whether the scene, the library, the rulings and the party are as this one has them."""
        return self._basis == self._basis_now()

    def execute(
        self, command: Command | str | Mapping[str, Any], seat: str = GM, request: str | None = None
    ) -> Reply:
        try:
            command = command if isinstance(command, Command) else self.read(command)
            if isinstance(command, Query):
                return super().execute(command, seat, request)
            if command.verb() not in _EDITING_VERBS:
                raise Illegal(f"This scene is only being prepared, so {command.verb()} must wait.")
            if not self.is_current:
                raise Illegal("This scene has been changed elsewhere. Open it again.")
        except Refusal as refusal:
            return Refused.of(refusal)
        roles = self._roles() if command.verb() in _MAY_GIVE_A_STATUS else None
        before, reply = self.stamp, super().execute(command, seat, request)
        if isinstance(reply, Accepted) and self.stamp != before:
            change = reply.events[0].text if reply.events else "Edited"
            try:
                if roles is not None and roles == self._roles():
                    raise Illegal("A prepared scene cannot keep that. Do it once it is in play.")
                self._campaign.change_scenes(lambda scenes: self._save(scenes, change))
            except Refusal as refusal:
                super().execute("redo" if command.verb() == "undo" else "undo")
                return Refused.of(refusal)
            self._basis = self._basis_now()
        return reply

    def _roles(self) -> list[Role]:
        play = self.look()
        return [role_on_stage(play, each) for each in play.creatures.values()]

    def _save(self, scenes: PreparedScenes, change: str) -> None:
        opened = self._opened
        layout = layout_on_stage(
            self.look(), self._hero_ids, opened.layout, scenes.blobs, opened.library
        )
        scenes.save(self.scene_id, scenes.version_of(layout, scenes.notes(self.scene_id)), change)

    def _basis_now(self) -> object:
        play, scenes = self._campaign.look(), self._campaign.prepared_scenes
        card, layout = scenes.index[self.scene_id], scenes.version(self.scene_id).layout
        party = {hero.id for hero in play.heroes()}
        return card.name, card.discarded, layout, play.state.content, play.state.rulings, party


def _with_heroes(play: Play, opened: OpenedScene) -> OpenedScene:
    """Add the campaign's heroes to a scene that has none, so that they can be given places."""
    if any(each.is_hero for each in opened.scene.creatures):
        return opened
    profiles = [described(play, hero, at=None, hidden=False) for hero in play.heroes()]
    return opened._replace(
        scene=replace(opened.scene, creatures=[*opened.scene.creatures, *profiles]),
        hero_ids=[*opened.hero_ids, *(hero.id for hero in play.heroes())],
    )
