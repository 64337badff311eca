"""The XML inside a file of Word, Excel or LibreOffice."""

import io
import zipfile

from lxml import etree
from lxml.etree import _Element

from betahat.values import limits
from betahat.values.errors import UnreadableError


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        # These files are zips, and their libraries unpack whatever they are given.
        members = self._archive.infolist()
        markup = sum(member.file_size for member in members if member.filename.endswith((".xml", ".rels")))
        whole = sum(member.file_size for member in members)
        if markup > max(limits.MARKUP_BYTES, 30 * len(data)) or whole > limits.TABLE_BYTES:
            raise UnreadableError("The file expands to far more than a document should. Save a plain copy.")

    def has(self, name: str) -> bool:
        return name in self._archive.NameToInfo

    def read(self, name: str) -> bytes:
        return self._archive.read(name)

    def part(self, name: str) -> _Element:
        return etree.fromstring(self.read(name), etree.XMLParser(resolve_entities=False))
