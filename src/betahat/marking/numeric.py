"""Marking a number or an interval. The steps are those of docs/marking.md, in order."""

import math
from collections.abc import Mapping, Sequence

from betahat.assignment.plan import Question, Variation
from betahat.marking import carrying, scales
from betahat.marking.carrying import Earlier
from betahat.marking.marks import RIGHT, WRONG, Carry, Outcome, Verdict, review
from betahat.marking.rounding import Target, Values, Written, inside, matches, values_of
from betahat.marking.slips import general_slip
from betahat.values.kinds import Bound, Kind
from betahat.values.numbers import Number, to_figures
from betahat.values.units import Unit

ROUNDED = Outcome(Verdict.CORRECT, 1, "rounding")
_TINY_P = 0.0005
_R_FLOOR = 2.2e-16
THREE_DECIMALS = 5e-4  # software prints a whole column to the same decimals, however small a number in it is


def mark_numbers(
    written: Written, question: Question, target: Target, earlier: Mapping[str, Earlier]
) -> tuple[Outcome, Written, Written]:
    """The outcome, the reading of the answer that was marked, and that reading in the question's unit."""
    first = written[0]
    if len(written) == 1 and first.other is None and not first.unit and first.scale == 1:
        return _mark_in_any_scale(written, question, target, earlier), written, written
    readings = [written]
    if any(number.other for number in written):
        readings.append(sorted((number.other or number for number in written), key=lambda number: number.value))
    tried: list[tuple[Outcome, Written, Written]] = []
    for reading in readings:
        factors = [scales.factors(number, question.unit) for number in reading]
        for chosen in zip(*factors, strict=False):
            converted = [number.times(factor) for number, factor in zip(reading, chosen, strict=True)]
            tried.append((_mark_in_any_scale(converted, question, target, earlier), reading, converted))
        if not all(factors):
            tried.append((_wrong_unit(reading, question, target), reading, reading))
    # 7,033 is taken the way that earns most, and else the way that is nearer the key.
    best = max(
        tried,
        key=lambda attempt: (
            attempt[0].share,
            bool(attempt[0].mistake),
            -_distance(attempt[2][0].value, target.values[0]),
        ),
    )
    unscaled = [number.times(1 / number.scale) for number in written]
    if not best[0].share and question.unit == Unit() and first.scale != 1 and matches(unscaled, target.values):
        return review("unit", "The digits match, but the question does not say what unit it wants."), written, unscaled
    return best


def _distance(value: float, truth: float) -> float:
    return abs(math.log(abs(value)) - math.log(abs(truth))) if value and truth else 0


def _wrong_unit(written: Written, question: Question, target: Target) -> Outcome:
    scalings = (1 / written[0].scale, 1 / question.unit.scale)
    if any(_is_right([number.times(factor) for number in written], question, target) for factor in scalings):
        return Outcome(
            Verdict.PARTIAL, question.partial_credit, "unit", "The number is right, but not its unit.", "wrong-unit"
        )
    return Outcome(Verdict.WRONG, 0, "unit", "This quantity is not measured in that unit.", "wrong-unit")


def _mark_in_any_scale(written: Written, question: Question, target: Target, earlier: Mapping[str, Earlier]) -> Outcome:
    outcome = judge(written, question, target, earlier)
    if outcome.verdict is not Verdict.WRONG or outcome.mistake:
        return outcome
    for factor in scales.scale_errors(question.unit):
        rescaled = [number.times(1 / factor) for number in written]
        if _distance(rescaled[0].value, target.values[0]) < 1 and _is_right(rescaled, question, target):
            wanted = question.unit.text or "a proportion, or add a % sign"
            hint = f"The digits are right, but not the scale. Answer {'in ' * bool(question.unit.text)}{wanted}."
            return Outcome(
                Verdict.PARTIAL,
                question.partial_credit,
                "unit",
                hint,
                "unit-factor",
                discreet=f"Answer {'in ' * bool(question.unit.text)}{wanted}.",
                meant=tuple(value * factor for value in target.values),
            )
    if slip := general_slip(written, target):
        return slip
    if (
        len(written) == 2
        and sum(
            number.figures > 2 and number.meets(*band) for number, band in zip(written, target.accepted, strict=True)
        )
        == 1
    ):
        return Outcome(
            Verdict.PARTIAL, 0.5, "parts", "One end of the interval is right, and the other is not.", "one-end"
        )
    return outcome


def _is_right(written: Written, question: Question, target: Target) -> bool:
    return judge(written, question, target, {}).verdict is Verdict.CORRECT


def judge(written: Written, question: Question, target: Target, earlier: Mapping[str, Earlier]) -> Outcome:
    """`written` is in the unit of the question."""
    truth = target.values
    if target.is_a_count:
        written = [number._replace(slack=0, figures=9) for number in written]
    if question.tolerance is None and matches(written, truth):
        return RIGHT if _is_fine_enough(written, question, truth) else _too_coarse(written, question, truth)
    if question.kind is Kind.P_VALUE and truth[0] < _R_FLOOR and 2e-16 <= written[0].value <= _R_FLOOR:
        return Outcome(Verdict.CORRECT, 1, "key", "R prints this as a bound: the p-value is smaller still.")
    earlier = {name: answer for name, answer in earlier.items() if name in target.calculation.uses}
    if question.tolerance:
        return _within_tolerance(written, question, target, earlier)
    if min(number.figures for number in written) < 2:
        return _one_figure(written, question, target, earlier)

    path = target.path_to(written)
    if path == "honest":
        return ROUNDED
    if convention := [variation for variation, values in target.conventions if matches(written, values)]:
        return Outcome(Verdict.CORRECT, 1, "convention", convention[0].text)
    if earlier and (carry := carrying.follows(written, target, earlier, with_rounding=False)):
        return carried(carry, question)
    # Three figures cannot tell a mistake from honest rounding that ends in the same place.
    in_band = inside(written, target.bands)
    exact_mistakes = [(variation, values) for variation, values in target.mistakes if matches(written, values)]
    if exact_mistakes and not (in_band and max(number.figures for number in written) < 4):
        return named(exact_mistakes)
    if in_band or _is_cut_short(written, truth):
        return ROUNDED
    if convention := [variation for variation, _ in target.roughly(target.conventions, written)]:
        return Outcome(Verdict.CORRECT, 1, "convention", convention[0].text)
    if earlier and (
        carry := carrying.follows(written, target, earlier, with_rounding=True)
        or _carried_by_convention(written, target, earlier)
    ):
        return carried(carry, question)
    if mistakes := target.roughly(target.mistakes, written) or _mistakes_from_own(written, target, earlier):
        return named(mistakes)
    if path == "too early":
        hint = "The method is right, but a step was rounded too early. Keep four figures until the end."
        return Outcome(Verdict.PARTIAL, question.partial_credit, "rounded-early", hint, "rounded-too-early")
    return WRONG


def _is_fine_enough(written: Written, question: Question, truth: Values) -> bool:
    """Under two figures is too few, unless the key is that round."""
    if written[0].figures > 1 and written[-1].figures > 1:
        return True
    if len(written) == 2 and not question.by_hand and written[0].slack == written[1].slack <= THREE_DECIMALS:
        return any(number.figures > 1 for number in written)
    if question.kind is Kind.P_VALUE and (written[0].slack <= _TINY_P or truth[0] < _TINY_P):
        return True  # statsmodels prints three decimals
    return all(
        number.figures > 1 or abs(number.value - to_figures(value, 2)) <= 1e-9 * max(abs(number.value), 1e-3)
        for number, value in zip(written, truth, strict=True)
    )


def _too_coarse(written: Written, question: Question, truth: Values) -> Outcome:
    share = question.partial_credit if all(number.value for number in written) else 0
    hint = "This is rounded too coarsely. Give four significant figures."
    return Outcome(
        Verdict.PARTIAL if share else Verdict.WRONG,
        share,
        "too-coarse",
        hint,
        "rounded-too-coarsely",
        meant=tuple(truth),
    )


def _one_figure(written: Written, question: Question, target: Target, earlier: Mapping[str, Earlier]) -> Outcome:
    """Only a value that is exactly this round can explain it."""
    exactly = [number._replace(slack=number.slack / 10) if number.figures < 2 else number for number in written]
    if earlier and written[0].value and (carry := carrying.follows(exactly, target, earlier, with_rounding=False)):
        return carried(carry, question)
    mistakes = [(variation, values) for variation, values in target.mistakes if matches(exactly, values)]
    return named(mistakes) if mistakes else WRONG


def _is_cut_short(written: Written, truth: Values) -> bool:
    """Digits dropped without rounding: 3.258 for 3.2587."""
    return all(
        number.figures > 2
        and number.value * value > 0
        and -number.slack <= abs(value) - abs(number.value) < 2 * number.slack
        for number, value in zip(written, truth, strict=True)
    )


def _own_values(earlier: Mapping[str, Earlier]) -> dict[str, float]:
    return {name: answer.value for name, answer in earlier.items() if not answer.is_right}


def _near(written: Written, values: Values) -> bool:
    return all(
        number.meets(value - abs(value) * 5e-4, value + abs(value) * 5e-4)
        for number, value in zip(written, values, strict=True)
    )


def _carried_by_convention(written: Written, target: Target, earlier: Mapping[str, Earlier]) -> Carry | None:
    own = _own_values(earlier)
    for variation, values in target.conventions if own else ():
        if (theirs := values_of(variation.ends, target.key, own)) != values and _near(written, theirs):
            return Carry(variation.ends, own, tuple(earlier[name].question for name in own))
    return None


def _mistakes_from_own(
    written: Written, target: Target, earlier: Mapping[str, Earlier]
) -> list[tuple[Variation, Values]]:
    """A new mistake, made on the student's own earlier numbers."""
    own = _own_values(earlier)
    valued = (
        ((variation, values_of(variation.ends, target.key, own)) for variation, _ in target.mistakes) if own else ()
    )
    return [(variation, values) for variation, values in valued if _near(written, values)]


def _within_tolerance(written: Written, question: Question, target: Target, earlier: Mapping[str, Earlier]) -> Outcome:
    def stretched(values: Values) -> list[Number]:
        return [n._replace(slack=question.tolerated(value)) for n, value in zip(written, values, strict=True)]

    def is_within(values: Values) -> bool:
        return all(
            abs(n.value - value) <= n.slack + 1e-12 * abs(value)
            for n, value in zip(stretched(values), values, strict=True)
        )

    if is_within(target.values):
        return Outcome(Verdict.CORRECT, 1, "tolerance")
    if convention := [variation for variation, values in target.conventions if is_within(values)]:
        return Outcome(Verdict.CORRECT, 1, "convention", convention[0].text)
    carry = carrying.follows(stretched([number.value for number in written]), target, earlier, with_rounding=False)
    if carry and carry.questions:
        return carried(carry, question)
    mistakes = [
        (variation, values) for variation, values in target.mistakes if is_within(values) or matches(written, values)
    ]
    return named(mistakes) if mistakes else Outcome(Verdict.WRONG, 0, "tolerance")


def carried(carry: Carry, question: Question) -> Outcome:
    if not carry.questions:
        return ROUNDED
    cost = "The slip there is not charged again." if question.carried_credit == 1 else "The step itself is right."
    return Outcome(
        Verdict.CARRIED,
        question.carried_credit,
        "carried",
        f"This follows from your answer to {' and '.join(carry.questions)}. {cost}",
        carry=carry,
    )


def named(mistakes: Sequence[tuple[Variation, Values]]) -> Outcome:
    first, values = mistakes[0]
    other = next(
        (variation for variation, _ in mistakes if variation.name != first.name and variation.text != first.text), None
    )
    hint = f"Two mistakes would give this. One: {first.text} The other: {other.text}" if other else first.text
    return Outcome(Verdict.WRONG, 0, "mistake", hint, first.name, meant=tuple(values))


def mark_bound(bound: Bound, question: Question, target: Target, earlier: Mapping[str, Earlier]) -> Outcome:
    """A p-value given as "< 0.001". By hand a table gives no more; with software, only a tiny one is printed so."""
    if not bound.holds(target.values[0]):
        own = _own_values(earlier)
        routes = (way for way, uses in target.calculation.ways if uses & own.keys())
        route = next((way for way in routes if bound.holds(values_of(way, target.key, own)[0])), None)
        used = tuple(earlier[name].question for name in own if name in target.calculation.uses)
        return carried(Carry(route, own, used), question) if route and _is_informative(bound) else WRONG
    if not _is_informative(bound):
        return WRONG
    if question.by_hand or (bound.below and bound.below.value <= 0.001):
        return RIGHT
    hint = "That is true, but give the p-value itself."
    return Outcome(Verdict.PARTIAL, question.partial_credit, "too-coarse", hint, "bound-for-value")


def _is_informative(bound: Bound) -> bool:
    """Whether it says as much as a table of t does, at one of the usual levels."""
    return bool((bound.below and bound.below.value <= 0.1) or (bound.above and bound.above.value >= 0.01))
