"""A number as someone wrote it, and numbers as we print them."""

from __future__ import annotations

import math
from typing import NamedTuple


class Number(NamedTuple):
    value: float  # with any scale word or percent sign applied
    slack: float  # half a unit of the last digit written
    figures: int
    scale: float = 1.0  # what "k", "million" or "%" multiplied it by
    unit: str = ""  # the words after it; a currency sign counts as one
    other: Number | None = None  # the second reading of 7,033

    def times(self, factor: float) -> Number:
        return self._replace(
            value=self.value * factor,
            slack=self.slack * abs(factor),
            other=self.other.times(factor) if self.other else None,
        )

    def meets(self, low: float, high: float | None = None) -> bool:
        """Whether a value, or anything in a range, rounds to this number."""
        # Digits past the sixth differ between calculators, and say nothing about the method.
        reach = max(self.slack, abs(self.value) * 5e-6) * (1 + 1e-9)
        return low - reach <= self.value <= (low if high is None else high) + reach


def from_digits(text: str) -> Number:
    """Read a plain literal such as -4.750e-2, keeping the precision that it shows."""
    mantissa, _, exponent = text.lower().partition("e")
    whole, _, decimals = mantissa.lstrip("+-").partition(".")
    figures = len((whole + decimals).lstrip("0"))
    last_place = int(exponent or 0) - len(decimals)
    if not decimals and figures > 3:
        # The zeros of 7030 may only hold places.
        holders = min(len(whole) - len(whole.rstrip("0")), figures - 3)
        figures, last_place = figures - holders, last_place + holders
    return Number(float(text), 0.5 * 10.0 ** min(last_place, 300), figures)


def computed(value: float) -> Number:
    """Arithmetic left unfinished, such as 2/400, counts as written to four figures."""
    return Number(value, 0.5 * 10.0 ** (magnitude(value) - 3) if value else 1e-12, 4)


def magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value and math.isfinite(value) else 0


def to_figures(value: float, figures: int) -> float:
    return round(value, figures - 1 - magnitude(value))


def show(value: float, figures: int = 4, keep_zeros: bool = False) -> str:
    """Print to so many significant figures, but never round away the digits of a whole part."""
    if not math.isfinite(value):
        return str(value)
    size = magnitude(value)
    if size < -5 or size > 14:
        return f"{value:.{figures}g}"
    text = f"{value:.{max(figures - 1 - size, 0)}f}"
    return text.rstrip("0").rstrip(".") if "." in text and not keep_zeros else text


def show_points(points: float) -> str:
    return f"{round(points, 2):g}"
