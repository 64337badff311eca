"""A handed-in file as text or tables. Nothing in it is ever run."""

from pathlib import PurePosixPath
from typing import NamedTuple

from betahat.answers.archives import unpacked
from betahat.answers.formats import SCAN, text_of
from betahat.storage import tables
from betahat.values.errors import UnreadableError

_PICTURES = (".jpg", ".jpeg", ".png", ".heic", ".gif", ".webp", ".tif", ".tiff", ".bmp")


class Document(NamedTuple):
    name: str
    text: str = ""
    sheets: tuple[tables.Rows, ...] = ()
    problem: str = ""  # why it could not be read

    @property
    def as_text(self) -> str:
        return self.text or "\n".join("\t".join(row) for rows in self.sheets for row in rows)


def documents(name: str, data: bytes) -> list[Document]:
    """One document, or for a zip each that it holds."""
    try:
        return [_document(*file) for file in unpacked(name, data)]
    except UnreadableError as error:
        return [Document(name, problem=str(error))]


def _document(name: str, data: bytes) -> Document:
    suffix = name[name.rfind(".") :].lower()
    if data.startswith(b"PK"):  # Autolab gives every hand-in the same name
        suffix = ".docx" if b"word/document.xml" in data else ".xlsx" if b"xl/workbook" in data else suffix
    try:
        if suffix in _PICTURES:
            raise UnreadableError(SCAN)
        if suffix in tables.WORKBOOKS:
            return Document(name, sheets=tuple(tables.sheets(suffix, data)))
        text = text_of(suffix, data)
        return Document(
            name,
            text,
            (tables.split(text, tables.separator(text), keep_spaces=True),) if suffix in tables.TABLES else (),
        )
    except UnreadableError as error:
        return Document(name, problem=str(error))
    except Exception:  # each library fails in its own way on a damaged file
        return Document(
            name, problem=f"It is damaged, or is not really a {PurePosixPath(name).suffix} file. Save it again."
        )
