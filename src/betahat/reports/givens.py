"""A problem's givens, sorted into the list and the tables that a page prints."""

from collections.abc import Iterable
from typing import NamedTuple

from betahat.assignment.key import Key
from betahat.assignment.plan import Given

_HEADINGS = {
    "coefficient": "Estimate",
    "standard_error": "Std. Error",
    "t_statistic": "t value",
    "p_value": "Pr(>|t|)",
    "level_mean": "Mean",
}


class Table(NamedTuple):
    caption: str
    header: list[str]
    rows: list[list[str]]  # each starts with its own heading
    footer: tuple[str, ...] = ()


def singles(givens: Iterable[Given], key: Key) -> list[tuple[Given, str]]:
    return [(given, key.printed(given.fact)) for given in givens if given.entry is None and not given.in_output]


def tables(givens: Iterable[Given], key: Key, axes: tuple[str, str]) -> list[Table]:
    """Points, coefficients and group means. `axes` names x and y."""
    cells = {
        (given.name, given.entry): key.printed(given.fact) for given in givens if given.entry and not given.in_output
    }
    found = []
    for caption, names in (
        ("The data", ["x", "y"]),
        ("Coefficients", list(_HEADINGS)[:4]),
        ("Group means", ["level_mean"]),
    ):
        columns = [name for name in names if any(name == own for own, _ in cells)]
        rows = list(dict.fromkeys(index for name, index in cells if name in columns))
        header = [_HEADINGS.get(name) or axes[name == "y"] for name in columns]
        if rows:
            found.append(
                Table(
                    caption,
                    ["row" * ("x" in names), *header],
                    [[row, *(cells.get((name, row), "") for name in columns)] for row in rows],
                )
            )
    return found
