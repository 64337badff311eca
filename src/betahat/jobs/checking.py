"""`check`: what was found where, and how it will be read. It needs no spec, and loads no numerical library."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from betahat.answers.blank import shapes_in
from betahat.answers.literals import Notation, notation_of
from betahat.answers.reading import read_all
from betahat.answers.readings import Footing
from betahat.answers.readings import Reading as Read
from betahat.documents.archives import too_large
from betahat.documents.blocks import WRITTEN, Document, Type
from betahat.documents.opening import documents
from betahat.locating.gathering import read_sheet
from betahat.locating.labels import STAMPS, labels_of, spelled
from betahat.locating.markers import ROMAN, marker_of
from betahat.locating.sheet import Passage, Sheet
from betahat.storage.text import read_bytes
from betahat.values import limits
from betahat.values.errors import BetahatError, UnreadableError
from betahat.values.kinds import Kind, Shape, Value, as_json, in_words
from betahat.values.numbers import Number, show

BLANK_FILE = "answers.txt"
_GUESSED = (Kind.YES_NO, Kind.NUMBER, Kind.INTERVAL)
_MOST_GUESSED = 500
_NO_QUESTIONS = (
    "We do not know the questions, so we cannot tell which are missing or what kind each is. "
    f"Give the handout's {BLANK_FILE} with --questions."
)


class Reading(NamedTuple):
    shape: Shape
    status: str  # read, blank or unclear
    text: str  # the value as we read it, or why we cannot
    where: str = ""


@dataclass(frozen=True)
class Check:
    student: str
    readings: list[Reading]
    notes: list[str]


def check(answers: str | Path, questions: str | Path | None = None) -> Check:
    """`questions` is the blank answer file. A report needs it, and it is looked for beside the report."""
    path = Path(answers)
    found = _opened(path)
    shapes = _questions(found, Path(questions) if questions else None, path.with_name(BLANK_FILE))
    is_guess = not shapes
    shapes = shapes or _guessed_shapes(found)
    if not shapes:
        problem = next((f"{d.name} cannot be read. {d.problem}" for d in found if d.problem), None)
        raise BetahatError(problem or f"{path} has no answers. Start each on a new line with its id or number.")
    labels = labels_of(shapes)
    sheet = read_sheet(found, labels)
    notation = notation_of(sheet.written())
    readings = [_reading(shape, sheet, labels.shapes, notation, is_guess) for shape in shapes]
    notes = [*([_NO_QUESTIONS] if is_guess else []), *sheet.notes]
    if not sheet.stamps.get("student"):
        notes.append("Put your id after “student:”, at the top.")
    return Check(sheet.stamps.get("student", ""), readings, list(dict.fromkeys(notes)))


def _opened(path: Path) -> list[Document]:
    data = read_bytes(path)
    return documents(path.name, data) if len(data) <= limits.FILE_BYTES else [Document(path.name, problem=too_large())]


def _shapes_of(found: Sequence[Document]) -> tuple[Shape, ...]:
    return shapes_in([block for document in found for block in document.blocks])


def _questions(found: Sequence[Document], given: Path | None, beside: Path) -> tuple[Shape, ...]:
    if given:
        if shapes := _shapes_of(_opened(given)):
            return shapes
        raise BetahatError(f"{given} lists no questions. Give the {BLANK_FILE} that came with the handout.")
    own = _shapes_of(found)
    nearby = _shapes_of(_opened(beside)) if beside.is_file() else ()
    has_details = any(shape.terms or shape.row or shape.column for shape in own)
    is_the_same_assignment = {spelled(shape.id) for shape in own} <= {spelled(shape.id) for shape in nearby}
    return nearby if nearby and is_the_same_assignment and not has_details else own


def _guessed_shapes(found: Sequence[Document]) -> tuple[Shape, ...]:
    """The parts that the file itself marks: by number and letter if it is a report, and else by id."""
    blocks = [block for document in found for block in document.blocks if block.type is not Type.CODE]
    numbers: dict[tuple[str, str], None] = {}
    problem, letter = "1", ""
    for marker in filter(None, map(marker_of, (block for block in blocks if block.type in WRITTEN))):
        if marker.problem and (marker.is_announced or marker.parts):
            problem, letter = marker.problem, ""
        if marker.parts and not (marker.parts[0] in ROMAN and letter):
            letter = marker.parts[0]
            numbers[problem, letter] = None
    shapes = [Shape(f"{number}{label}", "", Kind.NUMBER, problem=number, label=label) for number, label in numbers]
    if len(shapes) < 2:
        ids = (re.match(r"[\s*_\"-]{0,8}(\w[\w.-]{0,39})[*_\"]* ?[:=\t,;]", block.text) for block in blocks)
        names = {spelled(label[1]): label[1] for label in ids if label}
        shapes = [
            Shape(name, "", Kind.NUMBER) for key, name in names.items() if key not in (*STAMPS, "question", "name")
        ] or shapes
    return tuple(shapes[:_MOST_GUESSED])


def _reading(shape: Shape, sheet: Sheet, shapes: dict[str, Shape], notation: Notation, is_guess: bool) -> Reading:
    passages = sheet.answers.get(shape.id)
    if not passages:
        missed = sheet.missed.get(shape.id)
        return Reading(shape, "unclear", missed.doubt, missed.where) if missed else Reading(shape, "blank", "")
    where = passages[0].where
    if is_guess:
        return Reading(shape, *_guessed_reading(shape, passages, notation), where)
    try:
        reading = read_all(passages, shape, notation, [shapes[name] for name in passages[0].sharers])
    except UnreadableError as error:
        return Reading(shape, "unclear", str(error), where)
    described = _described(reading.value, shape.kind)
    if doubt := _doubt_of(reading, shape) or passages[0].doubt:
        return Reading(shape, "unclear", f"Perhaps {described[:60]}. {doubt}", where)
    return Reading(shape, "read", described, where)


def _doubt_of(reading: Read, shape: Shape) -> str:
    if reading.rivals:
        return f"{_described(reading.rivals[0], shape.kind)} could also be meant."
    return reading.doubt or (reading.misgiving if reading.footing <= Footing.LOOSE else "")


def _guessed_reading(shape: Shape, passages: list[Passage], notation: Notation) -> tuple[str, str]:
    """The first kind that the answer can be read as; otherwise its words."""
    words = " ".join(" ".join(block.text for block in passages[0].blocks if block.type in WRITTEN).split())
    reasons = []
    for kind in _GUESSED if len(words.split()) < 9 or "=" in words else ():
        try:
            reading = read_all(passages, Shape(shape.id, "", kind), notation)
            if not reading.doubt:
                return "read", _described(reading.value, kind)
            reasons.append(reading.doubt)
        except UnreadableError as error:
            reasons += [str(error)] if kind is not Kind.YES_NO else []
    is_unclear = reasons and (not words or re.search(r"\d", words))
    return ("unclear", reasons[0]) if is_unclear else ("read", words)


def _described(value: Value, kind: Kind) -> str:
    text = " ".join(in_words(as_json(value), kind, 10).split())
    if isinstance(value, Number) and value.other:
        return (
            f"{text} or {show(value.other.value, 10)}, whichever fits. To be sure, use a decimal point and no grouping."
        )
    return f"{text} {value.unit}" if isinstance(value, Number) and value.unit not in ("", "%") else text
