"""Writes what has been gathered as a pack."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count

import msgspec
from msgspec.structs import asdict

from tabard.board import Backdrop
from tabard.engine.content.merging import KindAndEntry
from tabard.engine.game.protocol import Game
from tabard.engine.journal.file_names import listing_titles
from tabard.engine.journal.journal import Journal
from tabard.engine.journal.pages import Page
from tabard.engine.journal.reader import NOTES
from tabard.engine.journal.relinking import called, leading_to
from tabard.engine.packs.gathering import Gathering
from tabard.engine.packs.manifest import (
    CONTENT,
    FORMAT,
    LARGEST_PACK,
    MANIFEST,
    MAPS,
    MOST_FILES,
    PAGES,
    PORTRAITS,
    SCENES,
    SOUNDS,
    Manifest,
    PackLabel,
)
from tabard.engine.packs.texts import with_notes
from tabard.engine.scenes.reading import MOST_OF_A_KIND
from tabard.engine.scenes.writing import entries_file, opened_file
from tabard.markdown.links import Link, relinked
from tabard.media import pictures, sounds
from tabard.reading.files import LARGEST_FILE, write_toml
from tabard.reading.words import fold, slug
from tabard.reading.zips import unreserved, write_zip
from tabard.refusal import Illegal, OverLimit


def write_pack(gathered: Gathering, label: PackLabel) -> Callable[[], bytes]:
    """Read all that is needed from the campaign. Any thread may call what this returns."""
    if not gathered.items:
        raise Illegal("Choose something to put in the pack.")
    play, texts = gathered.play, _Texts(gathered)
    played, files = _sounds(gathered)
    files |= {path: text.encode() for path, text in _toml_files(gathered, label, texts, played)}
    for page in gathered.pages:
        data = texts.mended(page, page.markdown).encode() if page.is_text else None
        files[f"{PAGES}/{page.path}"] = play.blobs.uploaded(page.file) if data is None else data
    files |= {f"{PAGES}/{path}": data for path, data in listing_titles(gathered.pages).items()}
    # A file may have named a picture that never came with it.
    for portrait in sorted(gathered.portraits):
        if picture := play.blobs.find(pictures.whole_id(portrait)):
            files[f"{PORTRAITS}/{portrait}.jpg"] = picture
    boards = (each.scene.board for each in gathered.scenes.values())
    backdrops = {each.backdrop.id: each.backdrop for each in boards if each and each.backdrop}
    tiles = {
        each: pictures.full_size_tiles(each.id, each.pixels, play.blobs.find)
        for each in backdrops.values()
    }
    return partial(_zipped, files, tiles)


def _sounds(gathered: Gathering) -> tuple[dict[str, str], dict[str, bytes]]:
    """Return the name of each scene's sound file, and those files by their paths."""
    played, files = {}, dict[str, bytes]()
    for card in (gathered.play.scene_index[each] for each in gathered.scenes):
        if card.sound and gathered.items[f"sound/{card.sound.id}"].included:
            data = gathered.play.blobs.uploaded(sounds.blob_id(card.sound.id))
            stem = unreserved(slug(card.sound.title)) or "sound"
            ending = sounds.format_of(data).ending
            names = chain([f"{stem}.{ending}"], (f"{stem}-{n}.{ending}" for n in count(2)))
            name = next(each for each in names if files.get(f"{SOUNDS}/{each}", data) == data)
            played[card.name], files[f"{SOUNDS}/{name}"] = name, data
    return played, files


def _toml_files(
    gathered: Gathering, label: PackLabel, texts: "_Texts", played: dict[str, str]
) -> Iterator[tuple[str, str]]:
    game, index = gathered.play.game, gathered.play.scene_index
    manifest = Manifest(format=FORMAT, game=game.id, sounds=played, **asdict(label))
    for number, scene_id in enumerate((each for each in index if each in gathered.scenes), 1):
        opened, card = gathered.scenes[scene_id], index[scene_id]
        scene = with_notes(opened.scene, partial(texts.mended, NOTES))
        name = "-".join(filter(None, (str(number), slug(card.name))))
        yield f"{SCENES}/{name}.toml", opened_file(opened._replace(scene=scene))
        if card.chapter:
            manifest.chapters.setdefault(card.chapter, []).append(card.name)
    for number, text in enumerate(_content_files(game, gathered.entries), 1):
        yield f"{CONTENT}/library-{number}.toml", text
    yield MANIFEST, write_toml({k: v for k, v in msgspec.to_builtins(manifest).items() if v})


def _content_files(game: Game, entries: list[KindAndEntry]) -> Iterator[str]:
    """Write entries in as many files as it takes to keep each within the limits."""
    text, half = entries_file(game, entries), len(entries) // 2
    if half and (len(text.encode()) > LARGEST_FILE or len(entries) > MOST_OF_A_KIND):
        yield from _content_files(game, entries[:half])
        yield from _content_files(game, entries[half:])
    elif entries:
        yield text


def _zipped(files: dict[str, bytes], tiles: dict[Backdrop, pictures.Tiles]) -> bytes:
    for backdrop, pieces in tiles.items():
        if pieces:
            files[f"{MAPS}/{backdrop.id}.jpg"] = pictures.joined(pieces, backdrop.pixels)
    packed = write_zip(files)
    if len(files) > MOST_FILES or max(len(packed), sum(map(len, files.values()))) > LARGEST_PACK:
        raise OverLimit(
            f"A pack may have {MOST_FILES:,} files and {LARGEST_PACK // 1024**2} MB. Make two."
        )
    return packed


class _Texts:
    """Mends the links that work only because this campaign remembers what things were called."""

    def __init__(self, gathered: Gathering) -> None:
        self._gathered = gathered
        self._as_files = Journal().changed(
            Page(
                id=page.id, path=page.path, title=page.path.rpartition("/")[2], aliases=page.aliases
            )
            for page in gathered.pages
        )

    def mended(self, source: Page, text: str) -> str:
        return relinked(text, partial(self._mended_link, source))

    def _mended_link(self, source: Page, link: Link) -> Link:
        gathered = self._gathered
        if page := gathered.journal.linked(link.name, source, gathered.play.seat):
            is_packed = page.id in self._as_files.pages
            return leading_to(page, link, source, self._as_files) if is_packed else link
        target = gathered.targets.called(link.name)
        if target is None or fold(link.name) == fold(target.name):
            return link
        kind, colon, name = link.name.partition(":")
        if fold(name) == fold(target.name) or not gathered.holds(target):
            return link
        has_kind = colon and gathered.targets.called(name) is not None
        return called(link, f"{kind}: {target.name}" if has_kind else target.name)
