"""The XML inside a Word or OpenDocument file."""

import io
import zipfile

from lxml import etree
from lxml.etree import _Element

from betahat.storage.tables import refuse_bombs


class Package:
    def __init__(self, data: bytes) -> None:
        refuse_bombs(data)
        self._archive = zipfile.ZipFile(io.BytesIO(data))

    def has(self, name: str) -> bool:
        return name in self._archive.NameToInfo

    def part(self, name: str) -> _Element:
        return etree.fromstring(self._archive.read(name), etree.XMLParser(resolve_entities=False))
