"""What was handed in: the files of a folder or a zip, and whose they are."""

import os
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from betahat.documents.archives import is_clutter, read_member, too_large
from betahat.documents.blocks import Document
from betahat.documents.opening import documents
from betahat.storage.text import decode
from betahat.storage.writing import BOOKKEEPING, digest
from betahat.values import limits
from betahat.values.errors import BetahatError, UnreadableError


class File(NamedTuple):
    name: str  # its path within the batch, with / between folders
    path: str = ""  # where it, or the zip that holds it, is on disk
    member: int | None = None  # its place in that zip
    content: bytes | None = None  # for text that was typed into a box or a table

    def read(self, limit: int = limits.FILE_BYTES) -> bytes:
        if self.content is not None:
            return self.content
        if self.member is not None:
            archive = _archive(self.path, os.getpid(), Path(self.path).stat().st_mtime_ns)
            return read_member(archive, archive.filelist[self.member], limit)
        path = Path(self.path)
        if path.is_symlink() or not path.is_file():
            raise UnreadableError("It is a link or a device, which we do not follow.")
        if path.stat().st_size > limit:
            raise UnreadableError(too_large())
        return path.read_bytes()


@lru_cache(maxsize=1)
def _archive(path: str, _process: int, _changed: int) -> zipfile.ZipFile:
    """Opened once in each process, since forked workers must not share a place in the file."""
    return zipfile.ZipFile(path)


@dataclass(frozen=True, slots=True)
class Handin:
    files: tuple[File, ...]
    id: str = ""  # who the LMS says handed it in
    stem: str = ""  # what to call it if nothing else names the student
    name: str = ""
    aliases: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()  # a group may have worked on any member's numbers
    time: datetime | None = None
    marked_late: bool = False
    origin: str = ""  # what the LMS needs in order to take feedback back
    notes: tuple[str, ...] = ()
    strays: tuple[str, ...] = ()  # what else came with it that might hold an answer

    def open(self) -> tuple[list[Document], str]:
        """The documents, and a hash of the files."""
        found, hashes = [], []
        for file in self.files[: limits.ARCHIVE_FILES]:
            name = file.name.rpartition("/")[2]
            try:
                data = file.read()
                found += documents(name, data)
                hashes.append(digest(data))
            except (UnreadableError, OSError) as error:
                found.append(Document(name, problem=getattr(error, "strerror", None) or str(error)))
        if len(self.files) > limits.ARCHIVE_FILES:
            found.append(Document("The rest", problem=f"There are more than {limits.ARCHIVE_FILES} files."))
        if not self.files:
            found.append(Document("The hand-in", problem="It has no file and no text."))
        return found, hashes[0] if len(hashes) == 1 else digest("".join(sorted(hashes)))


def files_in(path: Path) -> list[File]:
    """Every file of a folder or a zip, in order of name."""
    if path.is_dir():
        files = list(_walk(str(path), ""))
    elif not path.exists():
        raise BetahatError(f"{path} does not exist. Give a file, a folder or an LMS download.")
    elif path.suffix.lower() == ".zip" and zipfile.is_zipfile(path):
        try:
            with zipfile.ZipFile(path) as archive:
                files = [
                    File(_member_name(member), str(path), i)
                    for i, member in enumerate(archive.filelist)
                    if not member.is_dir()
                ]
        except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
            raise BetahatError(f"{path} is a damaged zip. Download it again.") from error
    else:
        return [File(path.name, str(path.resolve()))]
    return sorted(
        file._replace(name=unicodedata.normalize("NFC", file.name)) for file in files if not is_clutter(file.name)
    )


def _walk(folder: str, prefix: str) -> Iterator[File]:
    for entry in os.scandir(folder):
        name = prefix + entry.name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        if not entry.is_dir(follow_symlinks=False) or prefix.count("/") > limits.NESTING:
            yield File(name, entry.path)
        elif not (Path(entry.path) / BOOKKEEPING).exists() and not is_clutter(
            entry.name
        ):  # our own reports are no hand-in
            yield from _walk(entry.path, f"{name}/")


def _member_name(member: zipfile.ZipInfo) -> str:
    # macOS and Java write UTF-8 names without the flag that says so.
    name = member.filename if member.flag_bits & 0x800 else decode(member.filename.encode("cp437", "replace"))
    return name.replace("\\", "/").lstrip("/")


def unwrapped(files: list[File]) -> Iterator[list[File]]:
    """The files as they are, then again without each folder that holds them all."""
    yield files
    while (
        files and len({file.name.partition("/")[0] for file in files}) == 1 and all("/" in file.name for file in files)
    ):
        files = [file._replace(name=file.name.partition("/")[2]) for file in files]
        yield files


def plain_handins(files: Iterable[File]) -> list[Handin]:
    """One hand-in for each file, and one for each folder."""
    grouped: dict[str, list[File]] = {}
    for file in files:
        grouped.setdefault(file.name.partition("/")[0], []).append(file)
    return [
        Handin(tuple(own), stem=top if "/" in own[0].name else top.rpartition(".")[0] or top)
        for top, own in grouped.items()
    ]
