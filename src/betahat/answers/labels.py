"""The label that starts an answer: a question's id or its printed number, however it is dressed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from betahat.values.kinds import Shape
from betahat.values.spelling import squashed

STAMPS = {"student": "student", "studentid": "student", "studentnumber": "student", "sid": "student", "id": "student"}
STAMPS |= {"assignment": "assignment", "variant": "variant"}
_DRESS = r"[\s>*_`\"'|•◦▪\uf0b7+-]*(?:#{2,6}\s*)?(?:\d{1,2}[.)]\s+(?=\W*[^\W\d]))?[*_`\"']*"
_NUMBER = r"(?:(?:q|question|problem|part)\.?\s*)?\(?(\d{1,3})\s?[.(-]?\s?([a-z]{1,2})(?![\w]|[-+]\d)\)?"
_SEPARATOR = (
    r"[*_`\"']*(?:\s*(?:\([^()=]{1,40}\)\s*)?([:：])|\s*(=|<-|->|→|≈"
    r"|[\t|;,)]|[.–—-](?=\s))|(\s+|$))(?:\*\*|__)?(?=\s|$|(?<![*_]))"
)
_BY_NUMBER = re.compile(rf"(?i){_DRESS}{_NUMBER}{_SEPARATOR}")
_BY_NAME = re.compile(
    rf"(?i){_DRESS}\[?(\w(?:[\w\\]|[.-](?=[^\W\d])|(?<=\d)\.(?=\d\W))*(?: \w+){{0,2}}?)\]?{_SEPARATOR}"
)
_BY_WORDS = re.compile(rf"(?i){_DRESS}(\w[\w\\ .^-]{{0,45}}?)[*_`\"']*\s*(?:([:：])|(=))()(?:\*\*|__)?")


class Start(NamedTuple):
    id: str
    rest: str
    certainty: float  # 2 after a colon, 1 after another separator, 0 after only a space


def spelled(label: str) -> str:
    return squashed(unicodedata.normalize("NFKC", label))


class Labels:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.shapes = {shape.id: shape for shape in shapes}
        self.by_number = {shape.number: shape.id for shape in shapes}
        self.by_name = STAMPS | self.by_number | {spelled(shape.id): shape.id for shape in shapes}
        self.exactly = frozenset([*self.shapes, "student", "assignment", "variant"])

    def start(self, line: str) -> Start | None:
        label, colon, rest = line.partition(":")
        if colon and label in self.exactly:
            return Start(label, rest, 2)
        head = line[:200]
        for pattern in (_BY_WORDS, _BY_NAME):
            if (found := pattern.match(head)) and (name := self.by_name.get(spelled(found[1]))):
                return self._refined(name, line[found.end() :], found[2], found[3])
        if (found := _BY_NUMBER.match(head)) and (name := self.by_number.get(found[1] + found[2].lower())):
            return self._refined(name, line[found.end() :], found[3], found[4])
        return None

    def _refined(self, name: str, rest: str, colon: str | None, separator: str | None) -> Start | None:
        if name not in self.shapes and not colon and separator not in ("=", "\t"):
            return None
        again = self.start(rest) if rest.strip()[:1].isalpha() and len(rest) < 5000 and not colon else None
        if again and again.certainty == 2:  # "1b. b0: 7.03"
            return again
        return Start(name, rest.rstrip(" |\t"), 2 if colon else 1 if separator or not rest.strip() else 0)

    def cell(self, text: str) -> str | None:
        """The question that a table's cell names, and nothing more."""
        name = spelled(text)
        return self.by_name.get(name) or self.by_number.get(re.sub(r"^(?:question|q)", "", name))


@lru_cache(maxsize=8)
def labels_of(shapes: tuple[Shape, ...]) -> Labels:
    return Labels(shapes)
