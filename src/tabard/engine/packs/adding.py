"""Adds a pack to a campaign, and says beforehand what that would do."""

from collections import Counter
from itertools import chain
from typing import Literal

from msgspec import Struct

from tabard.engine.content.entries import Named
from tabard.engine.content.library import Library
from tabard.engine.content.links import linked_entries
from tabard.engine.content.merging import Resolution, merge_entries
from tabard.engine.content.references import references
from tabard.engine.game.protocol import Play
from tabard.engine.journal.editing import JournalEdit
from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import Page
from tabard.engine.journal.vaults import Remark
from tabard.engine.packs.comparing import Comparison, PackDifference, Thing
from tabard.engine.packs.manifest import PackLabel
from tabard.engine.packs.party import newcomers
from tabard.engine.packs.reading import Pack
from tabard.engine.packs.translating import SCENE, Translation, key_of
from tabard.engine.scenes.opening import scenes_of
from tabard.engine.scenes.scene import Scene
from tabard.reading.words import fold


class PackLine(Struct, kw_only=True):
    """One thing in a pack, as a campaign would find it."""

    key: str
    kind: str
    """The key of a kind of entry, or `scene` or `page`."""
    word: str
    name: str
    state: Literal["new", "same", "clash"]
    differences: list[PackDifference]


class PackPreview(Struct):
    label: PackLabel
    lines: list[PackLine]
    newcomers: list[str]
    """Its heroes, if the campaign has others."""
    remarks: list[Remark]


class AddedPack(Struct):
    name: str
    counts: dict[str, int]
    """How many things came in, by the word for their kind."""
    scenes: list[str]
    """The ids of those that came in."""


def preview(pack: Pack, play: Play, journal: Journal) -> PackPreview:
    compared = Comparison(pack, play, journal)
    new = {each.key for each in compared.new}
    lines = [
        PackLine(
            key=each.key,
            kind=each.kind,
            word=_word(each, play.library),
            name=each.name.removesuffix(".md") if isinstance(each.value, Page) else each.name,
            state="new" if each.key in new else "clash" if each.key in compared.clashes else "same",
            differences=compared.clashes.get(each.key, []),
        )
        for each in compared.things
    ]
    return PackPreview(pack.manifest.label, lines, newcomers(pack, play), pack.remarks)


def add_pack(
    pack: Pack, play: Play, edit: JournalEdit, resolution: Resolution
) -> tuple[AddedPack, Library]:
    """Add its scenes, pages and pictures, and return the library to play with from now on."""
    taken, names = _settled(Comparison(pack, play, edit.journal), resolution)
    translation = Translation(pack, edit.journal, names)
    library = _with_entries(play.library, pack, taken, translation)
    scenes = [each.value for each in taken if isinstance(each.value, Scene)]
    scene_ids = [_prepare(each, pack, play, library, translation) for each in scenes]
    for scene, scene_id in zip(scenes, scene_ids, strict=True):
        card = play.scene_index[scene_id]
        card.sound = pack.sounds.get(scene.name, card.sound)
    pages = [translation.page(each.value) for each in taken if isinstance(each.value, Page)]
    files = {page.file: pack.files[page.file] for page in pages if page.file}
    edit.bring_in(pages, files)
    play.blobs.added |= {
        blob_id: data for blob_id, data in pack.media.items() if not play.blobs.find(blob_id)
    }
    counts = Counter(_word(each, library) for each in taken)
    return AddedPack(pack.manifest.name, dict(counts), scene_ids), library


def _settled(compared: Comparison, resolution: Resolution) -> tuple[list[Thing], dict[str, str]]:
    """Return the things that come in, and the name of each that goes by another than its own."""
    taken, names = {each.key for each in compared.new}, dict(compared.earlier_names)
    in_pack = {each.key for each in compared.things}
    for thing in compared.things:
        keep = resolution.chosen.get(thing.key, resolution.usual)
        if thing.key not in compared.clashes or keep == "mine":
            continue
        taken.add(thing.key)
        if keep == "both":
            free = (n for n in thing.second_names() if not compared.is_taken(thing.kind, n))
            names[thing.key] = next(n for n in free if key_of(thing.kind, n) not in in_pack)
            in_pack.add(key_of(thing.kind, names[thing.key]))
    return [each for each in compared.things if each.key in taken], names


def _with_entries(
    library: Library, pack: Pack, taken: list[Thing], translation: Translation
) -> Library:
    """Merge these entries in, with any built-in ones that they need and the table has dropped."""
    own = [(each.kind, each.value) for each in taken if isinstance(each.value, Named)]
    named = chain.from_iterable(references(library.content_type, entry) for _, entry in own)
    needed = ((kind, entry) for (kind, _), _, entry in linked_entries(named, pack.library))
    lost = [(kind, entry) for kind, entry in needed if not library.named(kind, entry.name)]
    entries = [(kind, translation.entry(kind, entry)) for kind, entry in (*own, *lost)]
    return merge_entries(library, entries, Resolution("theirs")).library


def _prepare(
    scene: Scene, pack: Pack, play: Play, library: Library, translation: Translation
) -> str:
    scenes, name = scenes_of(play), translation.name(SCENE, scene.name)
    version = scenes.version_of(*translation.scene(scene, library, scenes.blobs))
    if scene_id := scenes.named(name):
        scenes.save(scene_id, version, f"Replaced from {pack.manifest.name}")
        return scene_id
    scene_id = scenes.add(name, version, f"Brought in with {pack.manifest.name}")
    chapters = pack.manifest.chapters.items()
    holding = (title for title, names in chapters if fold(scene.name) in map(fold, names))
    scenes.put_in_chapter(scene_id, next(holding, ""))
    return scene_id


def _word(thing: Thing, library: Library) -> str:
    if isinstance(thing.value, Page):
        return "page" if thing.value.is_text else "file"
    return SCENE if thing.kind == SCENE else library.kinds[thing.kind].one
