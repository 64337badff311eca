"""`given`: numbers that are stated, drawn from a range, or computed from the student's data and printed."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from betahat.assignment.plan import SUMMARY_COLUMNS, Drawn, Given, Source, Stated
from betahat.assignment.prompts import fill
from betahat.assignment.routes import Finder, applies, symbol_of
from betahat.catalogue.index import CATALOGUE, look_up
from betahat.models.ask import Ask
from betahat.values import limits
from betahat.values.errors import SpecError, suggest
from betahat.values.kinds import Kind
from betahat.values.numbers import magnitude

FIGURES = 6
BY_TERM = {
    "coefficients": "coefficient",
    "standard_errors": "standard_error",
    "t_statistics": "t_statistic",
    "p_values": "p_value",
    "group_means": "level_mean",
}
SUMMARY_LINES = ("rse", "df_residual", "r_squared", "adjusted_r_squared", "f_statistic")
ANOVA_COLUMNS = ("anova_df", "anova_ss", "anova_ms", "anova_f")
ANOVA_RESIDUALS = ("df_residual", "rss", "mse")
SINGLE = [name for name, q in CATALOGUE.items() if q.askable and q.kind in (Kind.NUMBER, Kind.P_VALUE)]


def read_stated(given: dict[str, Any], ask: Ask | None, own_names: set[str], sources: dict[str, Source]) -> list[Given]:
    found = []
    for name, value in given.items():
        try:
            for quantity, index, number in _entries(name, value, ask, own_names):
                fact = f"{quantity}:{len(sources)}"
                sources[fact] = _source(number, quantity, sources)
                found.append(_described(quantity, index, ask, fact))
        except SpecError as error:
            raise SpecError(error.cause, error.fix, ("given", name)) from error
    lengths = {
        name: sum(given.name == name for given in found) for name in ("x", "y") if isinstance(given.get(name), list)
    }
    points = max((int(given.entry or 0) for given in found if given.name in ("x", "y")), default=0)
    if len(set(lengths.values())) > 1:
        raise SpecError("x and y have different lengths.", "Give one y for each x.", ("given", "y"))
    if points and "n" not in given:
        sources[fact := f"n:{len(sources)}"] = Stated(str(points))
        found.append(_described("n", None, ask, fact))
    return found


def _entries(name: str, value: Any, ask: Ask | None, own_names: set[str]) -> Iterator[tuple[str, str | None, Any]]:
    if ask and isinstance(value, list):
        yield from _points(name, value, ask)
    elif ask and name in BY_TERM:
        if not isinstance(value, dict):
            raise SpecError(f"{name} must be a map.", "Write {Intercept: 7.03, TV: 0.0475}.")
        yield from ((BY_TERM[name], _index(name, key, ask), number) for key, number in value.items())
    elif ask and name in ("slope", "intercept"):
        quantity, of_term = look_up(name, ask)
        if quantity.name != "coefficient":
            raise SpecError(f"{name} is only for {quantity.only_for}.", "List them under coefficients.")
        yield quantity.name, of_term.term, value
    elif (ask and name in SINGLE) or name in own_names:
        yield ("r" if name == "correlation" and ask and ask.model.is_simple else name), None, value
    else:
        raise SpecError(
            f"{name} is neither a known given nor used in a formula.", suggest(name, [*SINGLE, *BY_TERM, *own_names])
        )


def _points(name: str, values: list[Any], ask: Ask) -> Iterator[tuple[str, str | None, Any]]:
    axes = {"x": "x", "y": "y", ask.model.response_name: "y"} | dict.fromkeys(ask.model.predictors, "x")
    plain = (
        len(ask.model.slopes) == 1 and ask.model.slopes[0].pieces[0].is_plain and not hasattr(ask.model.response, "op")
    )
    if name not in axes or not plain:
        raise SpecError(
            f"{name} cannot be a list.", "Points are given as x: [...] and y: [...], for a model such as y ~ x."
        )
    if not 2 <= len(values) <= limits.HAND_POINTS:
        raise SpecError(f"by hand, give from 2 to {limits.HAND_POINTS} points.", "Put more in a data file.")
    yield from ((axes[name], str(row), value) for row, value in enumerate(values, 1))


def _index(name: str, key: str, ask: Ask) -> str:
    if name != "group_means":
        return ask.model.column(key).name
    levels = [level for levels in ask.model.factors.values() for level in levels]
    if key not in levels:
        raise SpecError(f"{key} is not a level.", suggest(key, levels) or "List the factor's levels under `variables`.")
    return key


def _source(value: Any, quantity: str, sources: dict[str, Source]) -> Source:
    entry = CATALOGUE.get(quantity)
    low, high = entry.within if entry else (-math.inf, math.inf)
    if isinstance(value, dict) and (not {"from", "to"} <= set(value) <= {"from", "to", "step"}):
        raise SpecError("a range has the keys from, to and step.", "Write {from: 10, to: 20, step: 0.5}.")
    texts = [value["from"], value["to"]] if isinstance(value, dict) else [value]
    numbers = [read_number(text) for text in texts]
    if quantity.startswith(("sd_", "var_", "sxx", "syy")):
        low = 0
    if not all(low <= number <= high for number in numbers):
        raise SpecError(f"{quantity} must lie between {low:g} and {high:g}.", "Check the number.")
    if quantity in ("n", "df_residual") and not all(number.is_integer() for number in numbers):
        raise SpecError(f"{quantity} must be a whole number.", "Check the number.")
    if not isinstance(value, dict):
        return Stated(str(value))
    decimals = max(len(text.partition(".")[2]) for text in texts)
    whole = quantity in ("n", "df_residual")
    fine = 1 if whole else min(10.0**-decimals, 10.0 ** (magnitude(numbers[1] - numbers[0]) - 1))
    step = read_number(value["step"]) if "step" in value else fine
    if step <= 0 or numbers[1] <= numbers[0]:
        raise SpecError("this range is empty.", "`to` must exceed `from`, and `step` must be positive.")
    twins = sum(isinstance(s, Drawn) and s.name.startswith(f"{quantity} {numbers}") for s in sources.values())
    return Drawn(f"{quantity} {numbers} {twins}", numbers[0], numbers[1], step)


def read_number(text: Any) -> float:
    try:
        if math.isfinite(number := float(text)):
            return number
    except (TypeError, ValueError):
        pass
    raise SpecError(
        f"{text or 'an empty value'} is not a number.", "Write it with a decimal point, and no commas or units."
    )


def _with_index(name: str, index: str | None, ask: Ask) -> Ask:
    if name in ("x", "y"):
        return replace(ask, row=int(index or 0))
    return replace(ask, term=index or (ask.model.slopes[0].name if len(ask.model.slopes) == 1 else None))


def _described(name: str, index: str | None, ask: Ask | None, fact: str, in_output: bool = False) -> Given:
    if ask is None or name not in CATALOGUE or (name in ("x", "y") and not index):
        return Given(name, index, f"{{{name}}}", "", fact)
    quantity = CATALOGUE[name]
    ask = (
        _with_index(name, index, ask)
        if {"term", "row"} & set(quantity.takes) and (index or "term" in quantity.takes)
        else ask
    )
    return Given(name, index, symbol_of(quantity, ask), fill(quantity.means, ask), fact, in_output)


def cells(output: str, ask: Ask) -> list[tuple[str, str | None]]:
    """The quantities that R prints in a summary or an ANOVA table."""
    if output == "summary":
        return [
            *((name, term) for term in ask.model.names for name in SUMMARY_COLUMNS),
            *((name, None) for name in SUMMARY_LINES),
        ]
    return [
        *((name, term) for term in ask.model.terms for name in ANOVA_COLUMNS),
        *((name, None) for name in ANOVA_RESIDUALS),
    ]


def read_measured(
    names: list[Any], ask: Ask, size: int, hidden: set[tuple[str, str | None]], finder: Finder
) -> list[Given]:
    """`finder` has the data. The cells of printed output that are `hidden` are left for the student to work out."""
    found: dict[tuple[str, str | None], Given] = {}
    for place, name in enumerate(names):
        try:
            wanted = _wanted(str(name), ask, size)
        except SpecError as error:
            raise SpecError(error.cause, error.fix, ("given", place)) from error
        in_output = name in ("summary", "anova")
        for quantity, index in (cell for cell in wanted if not (in_output and cell in hidden)):
            particular = _with_index(quantity, index, ask) if index else ask
            if not applies(CATALOGUE[quantity], particular):
                raise SpecError(
                    f"{name} is only for {CATALOGUE[quantity].only_for or 'a named term'}.", "", ("given", place)
                )
            node = finder.find(quantity, particular)
            if not node or not node.is_reachable:
                raise SpecError(f"{name} cannot be computed from the data.", "State its value.", ("given", place))
            figures = None if node.quantity.exact else 4 if in_output and quantity != "coefficient" else FIGURES
            fact = finder.printed(node, figures)
            found[quantity, index] = _described(quantity, index, ask, fact, in_output)
    return list(found.values())


def _wanted(name: str, ask: Ask, size: int) -> list[tuple[str, str | None]]:
    if name in ("summary", "anova"):
        return cells(name, ask)
    if name == "points":
        rows = [row for _, row, _ in _points("x", [0] * size, ask)]
        return [("n", None), *((axis, row) for axis in "xy" for row in rows)]
    if name == "group_means":
        return [("level_mean", level) for levels in ask.model.factors.values() for level in levels]
    if name in BY_TERM:
        return [(BY_TERM[name], term) for term in ask.model.names]
    if name not in SINGLE:
        raise SpecError(
            f"{name} is not a known given.", suggest(name, [*SINGLE, *BY_TERM, "points", "summary", "anova"])
        )
    quantity, particular = look_up(name, ask)
    if "term" in quantity.takes and not particular.term and len(ask.model.slopes) == 1:
        return [(quantity.name, ask.model.slopes[0].name)]
    return [(quantity.name, particular.term)]
