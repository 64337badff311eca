"""`check`: how each answer will be read, from the student's file alone. It loads no numerical library."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from betahat.answers.archives import too_large
from betahat.answers.blank import shapes_in
from betahat.answers.documents import Document, documents
from betahat.answers.gathering import read_sheet
from betahat.answers.labels import STAMPS, labels_of, spelled
from betahat.answers.literals import Notation, notation_of
from betahat.answers.reading import read_all
from betahat.storage.text import read_bytes
from betahat.values import limits
from betahat.values.errors import BetahatError, UnreadableError
from betahat.values.kinds import Kind, Shape, Value, as_json, in_words
from betahat.values.numbers import Number, show

_GUESSED = (Kind.NUMBER, Kind.INTERVAL, Kind.YES_NO)


class Reading(NamedTuple):
    shape: Shape
    status: str  # read, blank or unclear
    text: str  # the value as we read it, or why we cannot


@dataclass(frozen=True)
class Check:
    student: str
    readings: list[Reading]
    notes: list[str]


def check(answers: str | Path) -> Check:
    path = Path(answers)
    data = read_bytes(path)
    found = documents(path.name, data) if len(data) <= limits.FILE_BYTES else [Document(path.name, problem=too_large())]
    text = "\n".join(document.as_text for document in found)
    shapes, notes = shapes_in(text), []
    is_guess = not shapes
    if is_guess:
        labels = re.findall(r"(?m)^[\s*_\"-]{0,8}(\w[\w.-]{0,39})[*_\"]* ?[:=\t,;]", text)
        ids = {spelled(label): label for label in labels if spelled(label) not in (*STAMPS, "question", "name")}
        shapes = tuple(Shape(label, "", Kind.NUMBER) for label in list(ids.values())[:500])
        notes.append(
            "The file has lost its prompt lines, so we cannot tell which questions are missing or what kind each is."
        )
    if not shapes:
        problem = next((f"{d.name} cannot be read. {d.problem}" for d in found if d.problem), None)
        raise BetahatError(problem or f"{path} has no answers. Start each on a new line with its id and a colon.")
    sheet = read_sheet(found, labels_of(shapes))
    notation = notation_of(text for texts in sheet.answers.values() for text in texts)
    readings = [_reading(shape, sheet.answers.get(shape.id), notation, is_guess) for shape in shapes]
    notes += [*sheet.notes, *filter(None, [sheet.unplaced]), *dict.fromkeys(sheet.doubts.values())]
    if not sheet.stamps.get("student"):
        notes.append("Put your id after “student:”.")
    return Check(sheet.stamps.get("student", ""), readings, list(dict.fromkeys(notes)))


def _reading(shape: Shape, texts: list[str] | None, notation: Notation, is_guess: bool) -> Reading:
    if not texts:
        return Reading(shape, "blank", "")
    kinds = (*_GUESSED, Kind.WORDS) if is_guess else (shape.kind,)
    reason = ""
    for kind in kinds if not is_guess or len(texts[0].split()) < 9 or "=" in texts[0] else (Kind.WORDS,):
        try:
            value = read_all(texts, Shape(shape.id, "", kind) if is_guess else shape, notation)
        except UnreadableError as error:
            reason = reason or str(error)
            continue
        if kind is Kind.WORDS and reason and re.search(r"\d", texts[0]):
            break
        return Reading(shape, "read", _described(value, kind))
    return Reading(shape, "unclear", reason)


def _described(value: Value, kind: Kind) -> str:
    text = " ".join(in_words(as_json(value), kind, 10).split())
    if isinstance(value, Number) and value.other:
        return (
            f"{text} or {show(value.other.value, 10)}, whichever fits. To be sure, use a decimal point and no grouping."
        )
    return f"{text} {value.unit}" if isinstance(value, Number) and value.unit not in ("", "%") else text
