"""Slips that can spoil any number, whatever the quantity."""

import math

from betahat.marking.marks import Outcome, Verdict
from betahat.marking.rounding import Target, Written, matches
from betahat.values.numbers import Number


def _slip(name: str, hint: str, meant: tuple[float, ...]) -> Outcome:
    return Outcome(Verdict.WRONG, 0, "general-slip", hint, name, meant=meant, discreet="")


def general_slip(written: Written, target: Target) -> Outcome | None:
    first, truth = written[0], target.values[0]
    if not first.value or not truth or first.figures < 2 or target.is_a_count:
        return None
    if matches(written, flipped := sorted(-value for value in target.values)):
        return _slip("sign", "The size is right, but not the sign.", tuple(flipped))
    power = round(math.log10(abs(first.value)) - math.log10(abs(truth)))
    if 0 < abs(power) < 10 and matches(written, shifted := [value * 10.0**power for value in target.values]):
        return _slip(
            "decimal-point", "The digits are right, but the decimal point is in the wrong place.", tuple(shifted)
        )
    if len(written) == 1 and first.figures > 2 and not power and _has_swapped_digits(first, truth):
        return _slip("swapped-digits", "Two digits seem to have changed places. Check your copying.", (first.value,))
    return None


def _has_swapped_digits(number: Number, truth: float) -> bool:
    ours, theirs = (f"{value:.{min(number.figures, 15) - 1}e}" for value in (truth, number.value))
    ours, theirs = ours.replace(".", ""), theirs.replace(".", "")
    differ = [i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b]
    return (
        len(ours) == len(theirs) and len(differ) == 2 and differ[1] == differ[0] + 1 and sorted(ours) == sorted(theirs)
    )


def exchanged(other: str) -> Outcome:
    return _slip("answers-exchanged", f"This is the answer to {other}. Check which answer goes where.", ())
