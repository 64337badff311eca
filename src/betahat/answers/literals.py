"""One written number, in any country's notation."""

import math
import re
from collections.abc import Iterable
from enum import Enum

from betahat.values.errors import UnreadableError
from betahat.values.numbers import Number, from_digits

DIGITS = (
    r"(?:[1-9]\d{0,2}(?:[ ]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]+\d+)*"
    r"|(?<![\w.])\.\d+)(?:\.(?=[eE][-+]\d))?(?:[eE][-+]?\d+)?"
)
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{2}})*(?:\{mark}\d{{3}})+") for mark in ".,"}


class Notation(Enum):
    """The decimal mark that the rest of a student's file uses."""

    UNKNOWN = ""
    POINT = "."
    COMMA = ","


def notation_of(answers: Iterable[str]) -> Notation:
    text = " ".join(answers)
    if "," not in text:
        return Notation.POINT if "." in text else Notation.UNKNOWN
    # Only a mark that cannot be grouping is evidence: after a lone zero, or not before exactly three digits.
    commas, points = (
        bool(re.search(rf"(?<![\d.,])(?:0\{mark}\d+|\d+\{mark}(?:\d{{1,2}}|\d{{4,}}))(?![.,]?\d)", text))
        for mark in ",."
    )
    return Notation.COMMA if commas else Notation.POINT if points else Notation.UNKNOWN


def readings(literal: str, notation: Notation) -> list[str]:
    """The literal with a decimal point and no grouping: twice where it is ambiguous, the likelier first."""
    mantissa, e, exponent = literal.replace(" ", "").lower().partition("e")
    marks = re.findall(r"[.,]", mantissa)
    if len(exponent) > 4 or len(mantissa) > 60:
        return []
    whole, _, decimals = mantissa.rpartition(marks[-1]) if marks else (mantissa, "", "")
    as_decimal = re.sub(r"[.,]", "", whole) + "." * bool(marks) + decimals + e + exponent
    as_grouped = re.sub(r"[.,]", "", mantissa) + e + exponent
    if len(set(marks)) == 2:
        return [as_decimal] if _GROUPED[marks[0]].fullmatch(whole) else []
    if len(marks) > 1:
        return [as_grouped] if _GROUPED[marks[0]].fullmatch(mantissa) else []
    if not marks or e or " " in literal or not _GROUPED[marks[0]].fullmatch(mantissa):
        return [as_decimal]
    if marks == ["."]:
        # Those who write decimal commas also paste R's points.
        return [as_decimal, as_grouped] if notation is Notation.COMMA else [as_decimal]
    return {Notation.POINT: [as_grouped], Notation.COMMA: [as_decimal, as_grouped]}.get(
        notation, [as_grouped, as_decimal]
    )


def read_literal(literal: str, notation: Notation) -> Number:
    numbers = [from_digits(text) for text in readings(literal, notation)]
    if not numbers or not math.isfinite(numbers[0].value):
        raise UnreadableError(f"{literal[:30]} is not a number that we can read.")
    return numbers[0]._replace(other=numbers[1]) if len(numbers) > 1 else numbers[0]
