"""What an honest student can reach by rounding."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial

from betahat.assignment.key import Key
from betahat.assignment.plan import Calculation, Ends, Variation
from betahat.expressions.evaluate import Range, evaluate, is_roundable, reach, three_figures
from betahat.expressions.tree import Expr, Known, Num, Op, Step, walk
from betahat.values.numbers import Number, magnitude

Values = Sequence[float]  # one for a number, two for an interval
Written = Sequence[Number]

# Each habit gives the decimal places that it keeps of a value.
_HABITS: list[Callable[[float], int]] = [
    *(partial(lambda figures, value: figures - 1 - magnitude(value), figures) for figures in (3, 4, 5)),
    *(partial(lambda decimals, _: decimals, decimals) for decimals in (2, 3, 4)),
]
_ROUGH_HABITS: list[Callable[[float], int]] = [
    lambda value: 1 - magnitude(value),
    lambda value: 1 if abs(value) > 0.25 else 2,
]
# What a student rounds: the givens, the named steps, or every operation.
_SCOPES: list[tuple[type, ...]] = [(Known,), (Step,), (Known, Step), (Step, Op), (Known, Step, Op)]


def matches(written: Written, values: Values) -> bool:
    return written[0].meets(values[0]) and (len(values) == 1 or written[1].meets(values[1]))


def inside(written: Written, bands: Iterable[Sequence[Range]]) -> bool:
    return any(all(number.meets(*band) for number, band in zip(written, ends, strict=True)) for ends in bands)


def values_of(ends: Ends, key: Key, own: Mapping[str, float] | None = None) -> Values:
    return [evaluate(ends[0], key, own)] if len(ends) == 1 else sorted(evaluate(end, key, own) for end in ends)


def band_of(
    ends: Ends, key: Key, own: Mapping[str, Range] | None = None, widen: Callable[[float, float], Range] = three_figures
) -> list[Range]:
    return sorted(reach(end, key, widen, own) for end in ends)


def _roughest(low: float, high: float) -> Range:
    """At least as far as any habit can move the ends of a range."""

    def most(value: float) -> float:
        size, places = abs(value), 1 if abs(value) > 0.25 else 2
        return max(size * 0.05, min(size * 0.99, 0.5 * 10.0**-places) if size >= 0.005 else min(size * 0.4, 0.0005))

    return low - most(low), high + most(high)


class Target:
    """One calculation with one variant's numbers. Each part is worked out only if some answer needs it."""

    def __init__(self, calculation: Calculation, key: Key) -> None:
        self.calculation, self.key = calculation, key
        self.values = values_of(calculation.routes[0], key)

    @staticmethod
    def of(calculation: Calculation, key: Key) -> "Target":
        target: Target | None = key.memo.get(calculation)
        return target or key.memo.setdefault(calculation, Target(calculation, key))

    @property
    def is_a_count(self) -> bool:
        """An instructor's formula counts something if it makes a whole number, with no unit, out of whole numbers."""
        if not self.calculation.may_count or len(self.values) > 1:
            return self.calculation.exact
        leaves = (node for node in walk(*self.calculation.routes[0]) if isinstance(node, Known | Num))
        return all(
            float(value).is_integer() for value in (*self.values, *(evaluate(leaf, self.key) for leaf in leaves))
        )

    @cached_property
    def bands(self) -> list[list[Range]]:
        """For each route, what any mix of three-figure roundings can reach."""
        bands = (band_of(route, self.key) for route in self.calculation.routes)
        return [band for band in bands if not any(math.isnan(low) for low, _ in band)]

    @cached_property
    def accepted(self) -> list[Range]:
        """One range for each end, around all the bands."""
        return [
            (min([value, *(band[end][0] for band in self.bands)]), max([value, *(band[end][1] for band in self.bands)]))
            for end, value in enumerate(self.values)
        ]

    @cached_property
    def _rough_bands(self) -> list[list[Range]]:
        bands = (band_of(route, self.key, widen=_roughest) for route in self.calculation.routes)
        return [[(-math.inf, math.inf) if math.isnan(low) else (low, high) for low, high in band] for band in bands]

    def path_to(self, written: Written) -> str | None:
        """Whether one habit of rounding, kept up along one route, gives this: "honest", "too early" or None."""
        found = None
        for place, band in enumerate(self._rough_bands):
            if inside(written, [band]):
                for honest, values in self._paths(place):
                    if matches(written, values):
                        if honest:
                            return "honest"
                        found = "too early"
        return found

    def _paths(self, place: int) -> list[tuple[bool, Values]]:
        name = (self.calculation, place)
        if name not in self.key.memo:
            route = self.calculation.routes[place]
            habits = [] if isinstance(route[0], Known) else [*_HABITS, *_ROUGH_HABITS]
            self.key.memo[name] = [self._follow(route, habit, scope) for habit in habits for scope in _SCOPES]
        paths: list[tuple[bool, Values]] = self.key.memo[name]
        return paths

    def _follow(self, route: Ends, habit: Callable[[float], int], scope: tuple[type, ...]) -> tuple[bool, Values]:
        honest = habit in _HABITS

        def rounder(node: Expr, value: float) -> float:
            nonlocal honest
            if not isinstance(node, scope) or not is_roundable(node):
                return value
            places = habit(value)
            rounded = round(value, places)
            honest &= places + magnitude(value) >= 1 or math.isclose(rounded, value)
            return rounded

        values = sorted(evaluate(end, self.key, rounder=rounder) for end in route)
        return honest, values

    @cached_property
    def mistakes(self) -> list[tuple[Variation, Values]]:
        return self._valued(self.calculation.mistakes)

    @cached_property
    def conventions(self) -> list[tuple[Variation, Values]]:
        return self._valued(self.calculation.conventions)

    def _valued(self, variations: Iterable[Variation]) -> list[tuple[Variation, Values]]:
        valued = ((variation, values_of(variation.ends, self.key)) for variation in variations)
        return [(variation, values) for variation, values in valued if math.isfinite(sum(values))]

    def roughly(self, variations: list[tuple[Variation, Values]], written: Written) -> list[tuple[Variation, Values]]:
        """Those that give this answer with some rounding on the way."""
        first = written[0]
        return [
            (variation, values)
            for variation, values in variations
            if abs(first.value - values[0]) <= 0.05 * abs(values[0]) + first.slack
            and inside(written, [band_of(variation.ends, self.key)])
        ]
