"""The scene editors that a campaign has open, each with a worker of its own."""

from collections.abc import Callable, Iterator

from tabard.engine.table.scene_editor import SceneEditor
from tabard.server.tables.table_worker import TableWorker

_MOST_EDITORS = 16


class OpenEditors:
    """Use it on its campaign's thread. The screens of an editor that is closed get a new one."""

    def __init__(self, make_worker: Callable[[SceneEditor], TableWorker]) -> None:
        self._make_worker = make_worker
        self._open: dict[str, tuple[SceneEditor, TableWorker]] = {}

    def worker_for(self, scene_id: str, open_editor: Callable[[], SceneEditor]) -> TableWorker:
        self.close_stale()
        if scene_id not in self._open:
            editor = open_editor()
            self._open[scene_id] = editor, self._make_worker(editor)
        self._open[scene_id] = self._open.pop(scene_id)  # The last used goes last.
        return self._open[scene_id][1]

    def histories(self) -> Iterator[bytes]:
        """Yield the JSON of all that the editors' undo can reach."""
        for editor, _ in self._open.values():
            yield from editor.history.contents()

    def close_stale(self) -> None:
        """Close those that the campaign has outrun, and the least recently used of too many."""
        surplus = list(self._open)[:-_MOST_EDITORS]
        for scene_id, (editor, _) in list(self._open.items()):
            if scene_id in surplus or not editor.is_current:
                self._open.pop(scene_id)[1].drop_devices()

    def close_all(self) -> None:
        while self._open:
            self._open.popitem()[1][1].drop_devices()
