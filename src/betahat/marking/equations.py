"""Marking an equation: each coefficient as a number, with equal shares."""

from collections.abc import Mapping
from dataclasses import replace

from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.marking import numeric
from betahat.marking.carrying import Earlier, as_earlier
from betahat.marking.marks import RIGHT, Carry, Outcome, Verdict
from betahat.marking.rounding import Target
from betahat.values.kinds import Equation
from betahat.values.units import Unit

_LEFT_OUT = Outcome(Verdict.WRONG, 0, "parts", "It is missing.", "term-left-out")
_EXTRA = Outcome(Verdict.WRONG, 0, "parts", "It does not belong in this equation.", "extra-term")


def mark_equation(
    equation: Equation, question: Question, key: Key, earlier: Mapping[str, Earlier], gained: dict[str, Earlier]
) -> tuple[Outcome, Equation]:
    """With the reading of each coefficient that was marked. `gained` takes those that later answers may rest on."""
    outcomes, chosen, unitless = {}, dict(equation), replace(question, unit=Unit())
    for term, part in question.parts.items():
        target = Target.of(part, key)
        if term not in equation:
            outcomes[term] = _LEFT_OUT if target.values[0] else RIGHT
            continue
        number, own = equation[term], earlier.get(part.quantity)
        outcome, (chosen[term],), _ = numeric.mark_numbers([number], unitless, target, {**earlier, **gained})
        if outcome.share < 1 and own and not own.is_right and any(number.meets(*span) for span in own.ranges):
            outcome = numeric.carried(Carry((), {}, (own.question,)), question)
        elif outcome.rule == "too-coarse" and number.value and number.slack <= numeric.THREE_DECIMALS:
            outcome = RIGHT
        outcomes[term] = outcome
        if usable := as_earlier(question.id, chosen[term], outcome, target):
            gained[part.quantity] = usable
    outcomes |= {term: _EXTRA for term, number in equation.items() if term not in question.parts and number.value}
    return _combined(outcomes), chosen


def _combined(outcomes: dict[str, Outcome]) -> Outcome:
    share = sum(outcome.share for outcome in outcomes.values()) / len(outcomes)
    faults = {term: o for term, o in outcomes.items() if o.verdict not in (Verdict.CORRECT, Verdict.CARRIED)}
    if not faults:
        carried = (outcome for outcome in outcomes.values() if outcome.verdict is Verdict.CARRIED)
        return next(carried, RIGHT._replace(rule="parts"))._replace(share=share)
    feedback = " ".join(
        f"{term}: {outcome.feedback or 'This coefficient is not right.'}" for term, outcome in faults.items()
    )
    mistake = next((outcome.mistake for outcome in faults.values() if outcome.mistake), None)
    tells_too_much = any(outcome.discreet is not None for outcome in faults.values())
    discreet = " ".join(f"{term}: This coefficient is not right." for term in faults) if tells_too_much else None
    return Outcome(Verdict.PARTIAL if share else Verdict.WRONG, share, "parts", feedback, mistake, discreet=discreet)
