"""Reads an Obsidian vault from a zip, and writes the journal as one."""

from collections.abc import Mapping
from posixpath import commonpath, dirname, join
from secrets import token_hex

from msgspec import Struct
from msgspec.structs import replace

from tabard.engine.journal import file_names, pages
from tabard.engine.journal.editing import file_id
from tabard.engine.journal.pages import Page, path_key, title_of
from tabard.reading.files import decode
from tabard.reading.zips import Archive, Files, write_zip
from tabard.refusal import Illegal, OverLimit, Refusal

LARGEST_VAULT = 500 * 1024**2
"""Both as a zip and unpacked."""
LARGEST_ATTACHMENT = 50 * 1024**2
MOST_TEXT = 100 * 1024**2

_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_TOO_LONG = f"A page may hold {pages.LONGEST_PAGE:,} characters."


class Remark(Struct):
    path: str
    why: str


class Vault(Struct):
    pages: list[Page] = []
    blobs: dict[str, bytes] = {}
    skipped: list[Remark] = []
    warnings: list[Remark] = []


def read_vault(data: bytes) -> Vault:
    archive = Archive(data, most_files=pages.MOST_PAGES, most_bytes=LARGEST_VAULT)
    if not archive.sizes:
        raise Illegal("The zip has no files in it.")
    return read_vault_files(archive)


def read_vault_files(archive: Files) -> Vault:
    """Read every page and attachment. A file that cannot be one is skipped, with the reason."""
    if sum(size for path, size in archive.sizes.items() if pages.is_markdown(path)) > MOST_TEXT:
        raise OverLimit(f"A vault's pages may come to {MOST_TEXT // 1024**2} MB of text.")
    vault, seen, titles = Vault(), set[str](), dict[str, str]()
    # Whoever zips a vault again may put its own folder around it.
    root = commonpath([dirname(path) for path in archive.sizes if not hidden_part(path)] or [""])
    for path in archive.sizes:
        if hidden := hidden_part(path):
            if hidden not in seen:
                vault.skipped.append(Remark(hidden, "It is a program's own file, and not a note."))
            seen.add(hidden)
            continue
        try:
            if path_key(path) in seen:
                raise Illegal("Another file has the same name but for its letter case.")
            if path == join(root, file_names.TITLES):
                titles = _read_titles(archive, path)
            else:
                vault.pages.append(_read_page(archive, path, vault))
            seen.add(path_key(path))
        except Refusal as refusal:
            vault.skipped.append(Remark(path, str(refusal)))
    vault.pages = file_names.on_portable_paths(file_names.with_titles(vault.pages, titles))
    return vault


def write_vault(held: list[Page], as_they_came: Mapping[str, bytes]) -> bytes:
    """Zip pages and attachments. Those with bytes of their own, by id, keep them unless edited."""
    placed = file_names.on_portable_paths(held)
    files = {
        page.path: (page.file and as_they_came.get(page.id)) or page.markdown.encode()
        for page in file_names.without_titles(placed)
    }
    return write_zip(files | file_names.listing_titles(placed))


def hidden_part(path: str) -> str:
    """Return the path as far as the first folder or file in it that people do not see."""
    names = path.split("/")
    places = (n for n, name in enumerate(names, 1) if name[0] == "." or name.lower() in _LITTER)
    return "/".join(names[: next(places, 0)])


def _read_titles(archive: Files, path: str) -> dict[str, str]:
    if archive.sizes[path] > LARGEST_ATTACHMENT:
        raise OverLimit("It is too large, so the pages are called after their files.")
    titles = file_names.read_titles(archive.read(path))
    return {join(dirname(path), file): title for file, title in titles.items()}


def _read_page(archive: Files, path: str, vault: Vault) -> Page:
    if len(path) > pages.LONGEST_PATH:
        raise OverLimit(f"A path may have {pages.LONGEST_PATH:,} characters.")
    if not pages.is_markdown(path):
        if archive.sizes[path] > LARGEST_ATTACHMENT:
            raise OverLimit(f"An attachment may be at most {LARGEST_ATTACHMENT // 1024**2} MB.")
        file = _kept(archive.read(path), vault)
        return Page(id=token_hex(6), path=path, title=title_of(path), file=file)
    if archive.sizes[path] > 4 * pages.LONGEST_PAGE:
        raise OverLimit(_TOO_LONG)
    read = decode(data := archive.read(path))
    if len(read.text) > pages.LONGEST_PAGE:
        raise OverLimit(_TOO_LONG)
    if read.warning:
        vault.warnings.append(Remark(path, read.warning))
    page = Page(id=token_hex(6), path=path, title=title_of(path)).with_text(read.text)
    # Its own line ends and encoding come back in an export, until it is edited.
    return page if read.text.encode() == data else replace(page, file=_kept(data, vault))


def _kept(data: bytes, vault: Vault) -> str:
    vault.blobs[blob_id := file_id(data)] = data
    return blob_id
