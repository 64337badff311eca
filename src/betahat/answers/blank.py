"""The blank answer file. Its prompt lines carry each question's shape, so that `check` needs nothing else."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from string import ascii_lowercase

from betahat.values.kinds import Kind, Shape

FORMAT = 1
_WIDTH = 70  # short enough that Word and PDF do not wrap a prompt onto a line with no #
_HEADER = re.compile(r"(?m)^# \[(\w+)\] (\S+), (.+?)\.?\s*$")
_HOW = (
    "Type each answer after its colon, and leave the rest as it is. "
    "Give four significant figures. You may show your working: the last result counts."
)
_DETAILS = "For `betahat check`; leave these lines as they are."


def _comment(text: str, indent: str = "") -> list[str]:
    wrapped = textwrap.wrap(
        text, _WIDTH - len(indent), subsequent_indent="    " * (len(indent) > 1), break_long_words=False
    )
    return [f"# {indent}{line}" for line in wrapped]


def blank_file(
    title: str,
    stamps: Mapping[str, str],
    questions: Iterable[tuple[Shape, str]],
    answers: Mapping[str, str] | None = None,
) -> str:
    """`questions` pairs each shape with its prompt."""
    lines = [*_comment(title), *_comment(_HOW), "", *(f"{name}: {value}" for name, value in stamps.items())]
    details = {}
    for shape, prompt in questions:
        lines += ["", f"# [{shape.number}] {shape.id}, {shape.kind.value}.", *_comment(prompt, " ")]
        if shape.kind in (Kind.CHOICE, Kind.CHOICES):
            lines += [
                line
                for letter, names in zip(ascii_lowercase, shape.names, strict=False)
                for line in _comment(f"({letter}) {names[0]}", "  ")
            ]
        lines.append(f"{shape.id}: {(answers or {}).get(shape.id, '')}")
        if shape.names or shape.row or shape.column:
            details[shape.id] = [shape.row, shape.column, shape.names]
    packed = json.dumps([FORMAT, details], separators=(",", ":"))
    lines += ["", f"# [{_DETAILS}]", *(f"# ~{packed[i : i + _WIDTH]}~" for i in range(0, len(packed), _WIDTH))]
    return "\n".join(lines) + "\n"


def shapes_in(text: str) -> tuple[Shape, ...]:
    try:
        _, details = json.loads("".join(re.findall(r"(?m)^# ~(.*)~", text)))
        extras = {
            name: (tuple(tuple(map(str, entry)) for entry in names if entry), str(row), str(column))
            for name, (row, column, names) in details.items()
        }
    except (ValueError, TypeError, AttributeError, RecursionError):
        extras = {}
    kinds = {kind.value: kind for kind in Kind}
    shapes = {}
    for number, name, described in _HEADER.findall(text):
        if kind := kinds.get(described.lower()):
            needs_names = kind in (Kind.EQUATION, Kind.LEVEL, Kind.TERMS, Kind.CHOICE, Kind.CHOICES)
            names, row, column = extras.get(name, ((), "", ""))
            shapes[name] = Shape(
                name, number.lower(), Kind.WORDS if needs_names and not names else kind, names, row, column
            )
    return tuple(shapes.values())
