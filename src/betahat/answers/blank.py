"""The blank answer file. Its prompt lines carry each question's shape, so that `check` needs nothing else."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from string import ascii_lowercase
from typing import Any

from betahat.documents.blocks import Block
from betahat.locating.boxes import ANSWER_HERE
from betahat.locating.labels import header_in
from betahat.values.kinds import Kind, Shape

FORMAT = 2
HOW = "Give four significant figures. You may show your working: the last result counts."
_WIDTH = 70  # short enough that Word and PDF do not wrap a prompt onto a line with no #
_DETAILS = "For `betahat check`; leave these lines as they are."
_NEEDS_NAMES = (Kind.EQUATION, Kind.LEVEL, Kind.TERMS, Kind.CHOICE, Kind.CHOICES)
_COLUMNS_OF_FORMAT_1 = {"mean": "confidence interval", "observation": "prediction interval"}


def header_of(shape: Shape) -> str:
    return f"[{shape.number}] {shape.id}, {shape.kind.value}."


def options_of(shape: Shape) -> list[str]:
    names = shape.names if shape.kind in (Kind.CHOICE, Kind.CHOICES) else ()
    return [f"({letter}) {own[0]}" for letter, own in zip(ascii_lowercase, names, strict=False)]


def _comment(text: str, indent: str = "") -> list[str]:
    hanging = "    " if len(indent) > 1 else ""
    wrapped = textwrap.wrap(text, _WIDTH - len(indent), subsequent_indent=hanging, break_long_words=False)
    return [f"# {indent}{line}" for line in wrapped]


def _discreet(shapes: list[Shape]) -> list[Shape]:
    """Students can read the details, so these hold nothing that answers a question.

    An option's other names may be another question's answer, and a factor's dummies show its baseline.
    """
    asked = [shape for shape in shapes if shape.kind is Kind.LEVEL]
    dummies = [f"{shape.row}{names[0]}" for shape in asked for names in shape.names]
    is_asking_for_words = any(shape.kind is Kind.WORDS for shape in shapes)

    def is_a_dummy(names: tuple[str, ...]) -> bool:
        return any(dummy in names[0] for dummy in dummies)

    found = []
    for shape in shapes:
        names = shape.names
        if shape.kind in (Kind.CHOICE, Kind.CHOICES):
            names = tuple(own[:1] for own in names)
        elif shape.kind is not Kind.LEVEL and any(is_a_dummy((name,)) for own in names for name in own):
            names = ()
        terms = tuple(own for own in shape.terms if not is_a_dummy(own))
        found.append(replace(shape, names=names, terms=terms, called=() if is_asking_for_words else shape.called))
    return found


def blank_file(
    title: str, stamps: Mapping[str, str], shapes: Iterable[Shape], answers: Mapping[str, str] | None = None
) -> str:
    lines = [*_comment(title), *_comment(f"Type each answer after its colon, and leave the rest as it is. {HOW}"), ""]
    lines += [f"{name}: {value}" for name, value in stamps.items()]
    details, models = {}, list[tuple[object, ...]]()
    for shape in _discreet(list(shapes)):
        lines += ["", f"# {header_of(shape)}", *_comment(shape.prompt, " ")]
        lines += [line for option in options_of(shape) for line in _comment(option, "  ")]
        lines.append(f"{shape.id}: {(answers or {}).get(shape.id, '')}")
        if (model := (shape.terms, shape.response)) not in models:
            models.append(model)
        details[shape.id] = [shape.row, shape.column, shape.names, shape.called, models.index(model)]
    packed = json.dumps([FORMAT, details, models], separators=(",", ":"))
    lines += ["", f"# [{_DETAILS}]", *(f"# ~{packed[i : i + _WIDTH]}~" for i in range(0, len(packed), _WIDTH))]
    return "\n".join(lines) + "\n"


def shapes_in(blocks: Sequence[Block]) -> tuple[Shape, ...]:
    """The questions of an answer file or a template. A template has no details, so some kinds are only shown."""
    details = _details("".join(found[1] for block in blocks if (found := re.match(r"# ~(.*)~", block.typed))))
    shapes: dict[str, Shape] = {}
    prompt: list[str] = []
    name = ""
    for block in blocks:
        if header := header_in(block.text):
            number, name, kind = header
            problem, label = (
                re.split(r"(?<=\d)(?=[^\d]*$)", number.lower(), maxsplit=1)[:2]
                if re.search(r"\d", number)
                else (number, "")
            )
            own = details.get(name, {})
            kind = Kind.WORDS if kind in _NEEDS_NAMES and not own.get("names") else kind
            shapes[name], prompt = Shape(name, number, kind, problem=problem, label=label, **own), []
        elif name and (ANSWER_HERE in block.text or block.text.startswith(f"{name}:")):
            shapes[name], name = replace(shapes[name], prompt=" ".join(prompt)), ""
        elif name and not block.typed.startswith("#   "):
            prompt.append(block.text.strip())
    return tuple(shapes.values())


def _details(packed: str) -> dict[str, dict[str, Any]]:
    def names_of(entries: list[list[str]]) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(str, entry)) for entry in entries if entry)

    try:
        version, details, *rest = json.loads(packed)
        found: dict[str, dict[str, Any]] = {}
        for name, (row, column, names, *more) in details.items():
            column = _COLUMNS_OF_FORMAT_1.get(column, column) if version == 1 else column
            found[name] = {"row": str(row), "column": str(column), "names": names_of(names)}
            if more:
                terms, response = rest[0][more[1]]
                found[name] |= {
                    "called": tuple(map(str, more[0])),
                    "terms": names_of(terms),
                    "response": tuple(map(str, response)),
                }
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
        return {}
    return found
