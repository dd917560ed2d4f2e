"""Reads a zip from elsewhere within limits, and writes one. Nothing is unpacked to the disk."""

import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Protocol
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tabard.reading.words import shortened
from tabard.refusal import Malformed, OverLimit

_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)
_LEAVES_ITS_FOLDER = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)")
_DEVICE = re.compile(
    r"^(CON(IN\$|OUT\$)?|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE
)
_NOT_ON_WINDOWS = re.compile(r'[\\/:*?"<>|\x00-\x1f]|[. ]$')
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800


class Files(Protocol):
    """Files by their paths, whose sizes are known before they are read."""

    @property
    def sizes(self) -> Mapping[str, int]: ...
    def read(self, path: str) -> bytes: ...


class Archive:
    """A zip whose listing is within the limits. No file yields more than the listing says."""

    def __init__(self, data: bytes, *, most_files: int, most_bytes: int) -> None:
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE:
            raise Malformed("That is not a zip file, or it is cut short.") from None
        paths = ((_path(member), member) for member in self._zip.infolist())
        self._members = {path: member for path, member in paths if path}
        self.sizes = {path: member.file_size for path, member in self._members.items()}
        if len(self.sizes) > most_files:
            raise OverLimit(f"The zip has {len(self.sizes):,} files, and may have {most_files:,}.")
        if sum(self.sizes.values()) > most_bytes:
            raise OverLimit(f"Unpacked, the zip may come to at most {most_bytes // 1024**2} MB.")
        if any(member.flag_bits & _ENCRYPTED for member in self._members.values()):
            raise Malformed("The zip has a password. Make it again without one.")

    def read(self, path: str) -> bytes:
        member = self._members[path]
        # The other methods unpack without a limit before their size can be checked.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Malformed("It is packed in an unusual way. Zip it again with the usual settings.")
        try:
            with self._zip.open(member) as file:
                return file.read(member.file_size + 1)
        except _DAMAGE:
            raise Malformed("The zip is damaged there.") from None


def write_zip(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(written := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return written.getvalue()


def unreserved(name: str) -> str:
    """Change a file's name if Windows would take it for a device, as it would `Con.md`."""
    return _DEVICE.sub(r"\1_", name)


def is_portable(name: str) -> bool:
    """Whether Windows, the strictest system, allows a file or a folder this name."""
    return not (_NOT_ON_WINDOWS.search(name) or _DEVICE.match(name))


def stays_in_its_folder(path: str) -> bool:
    return not _LEAVES_ITS_FOLDER.search(path.replace("\\", "/"))


def _path(member: ZipInfo) -> str:
    """Return a file's path, or nothing for a folder."""
    name = member.filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    if not stays_in_its_folder(name):
        raise Malformed(f'The zip has a path that leaves its folder: "{shortened(name)}".')
    return "" if name.endswith("/") else "/".join(e for e in name.split("/") if e not in ("", "."))
