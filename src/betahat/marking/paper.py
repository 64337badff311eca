"""Marking one student's sheet, question by question."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from betahat.answers.literals import Notation, notation_of
from betahat.answers.reading import read_all
from betahat.answers.sheet import Sheet
from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.expressions.tree import Known
from betahat.marking import numeric, scales
from betahat.marking.carrying import Earlier, as_earlier
from betahat.marking.marks import BLANK, RIGHT, WRONG, Carry, Mark, Outcome, Verdict, review
from betahat.marking.rounding import Target, matches
from betahat.marking.slips import exchanged
from betahat.values import limits
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Bound, Equation, Interval, Kind, Value, as_json
from betahat.values.numbers import Number
from betahat.values.units import Unit

_OF_SIGN = ("sign", "order-reversed", "other-baseline")
_DIRECTION = re.compile(r"(?i)\b(?:higher|lower|more|less|fewer|above|below|drop|fall|rise|decreas|increas|reduc)")
_MOST_REMEMBERED = 20_000
OUR_FAULT = "betahat failed while marking this answer, so a person will mark it."


class Paper:
    """`key` ends up as the student's own: it holds any points that they picked."""

    def __init__(self, sheet: Sheet, key: Key, doubt: str = "", only: Iterable[Question] | None = None) -> None:
        self.sheet, self.key, self.doubt = sheet, key, doubt
        self.notation: Notation = notation_of(text for texts in sheet.answers.values() for text in texts)
        self.earlier: dict[str, Earlier] = {}
        self.picked: set[tuple[str | int, float]] = set()  # by problem
        self.unpicked: set[str] = set()
        self.marks = {question.id: self._mark(question) for question in only or key.assignment.questions.values()}

    def _mark(self, question: Question) -> Mark:
        texts = self.sheet.answers.get(question.id)
        if not texts:
            return self._unanswered(question)
        # A right answer is right whatever came before it, and most of a class gives the same few.
        name = (question.id, texts[0], self.notation)
        if len(texts) == 1 and not self.unpicked and (known := self.key.memo.get(name)):
            self.earlier.update(known[1])
            return known[0]  # type: ignore[no-any-return]
        typed, gained = "\n".join(texts)[: 10 * limits.ANSWER_CHARACTERS], dict[str, Earlier]()
        try:
            outcome, value = self._outcome(question, read_all(texts, question.shape, self.notation), gained)
        except UnreadableError as error:
            outcome, value = review("unreadable", str(error)), None
        except Exception as error:
            outcome, value = review("our-fault", f"{OUR_FAULT} ({type(error).__name__})"), None
        if (
            outcome.verdict is not Verdict.REVIEW
            and outcome.share < 1
            and (doubt := self._doubt(question, typed, outcome))
        ):
            outcome = review("doubt", doubt)
        if question.asks == "own_point" and outcome.verdict is Verdict.REVIEW:
            self.unpicked.add(f"picked:{question.id}")
        self.earlier.update(gained)
        mark = Mark(
            outcome, round(question.points * outcome.share, 4), typed, as_json(value), self.key.expected(question)
        )
        if (
            outcome is RIGHT
            and len(texts) == 1
            and question.asks != "own_point"
            and len(self.key.memo) < _MOST_REMEMBERED
        ):
            self.key.memo[name] = mark, gained
        return mark

    def _unanswered(self, question: Question) -> Mark:
        reason = self.sheet.doubt_of_blank(question.id)
        if question.kind is Kind.MANUAL and not reason:
            outcome = review(
                "manual", "A person marks this question. Nothing was typed, but it may have been handed in apart."
            )
        else:
            outcome = review("unreadable-file", reason) if reason else BLANK
        if question.asks == "own_point":
            self.unpicked.add(f"picked:{question.id}")
        return Mark(outcome, 0, "", None, self.key.expected(question))

    def _doubt(self, question: Question, typed: str, outcome: Outcome) -> str:
        """Why an answer that would lose points should go to a person first."""
        if question.kind in (Kind.NUMBER, Kind.INTERVAL) and not outcome.share:
            if outcome.mistake in _OF_SIGN and _DIRECTION.search(typed):
                return "The sign may be given in words."
            if (
                self.notation is Notation.POINT
                and re.search(r"\d,\d{3}\b", typed)
                and self._is_right_with_commas(question, typed)
            ):
                return "This is right if its comma is a decimal mark, but the rest of the file uses points."
        if self.unpicked and any(self.unpicked & calculation.uses for calculation in question.calculations):
            return "This depends on a point that was to be picked earlier, and none could be read."
        return self.doubt or self.sheet.doubts.get(question.id, "")

    def _is_right_with_commas(self, question: Question, typed: str) -> bool:
        try:
            return self._outcome(question, read_all([typed], question.shape, Notation.COMMA), {})[0].share == 1
        except UnreadableError:
            return False

    def _outcome(self, question: Question, value: Any, gained: dict[str, Earlier]) -> tuple[Outcome, Value]:
        key, calculation = self.key, question.calculation
        if isinstance(value, Number | Interval):
            return (
                self._pick(question, value) if question.asks == "own_point" else self._numbers(question, value, gained)
            )
        if isinstance(value, Bound) and calculation:
            return numeric.mark_bound(value, question, Target.of(calculation, key), self.earlier), value
        if question.kind is Kind.EQUATION:
            return self._equation(question, value, gained)
        if question.kind is Kind.SENTENCE:
            from betahat.marking.sentences.verdict import mark_sentence

            return mark_sentence(value, question, key, self.earlier, self.notation), value
        return self._discrete(question, value), value

    def _discrete(self, question: Question, value: Any) -> Outcome:
        from betahat.marking import discrete

        match question.kind:
            case Kind.YES_NO | Kind.DECISION:
                return discrete.mark_decision(value, question, question.calculations[0], self.key, self.earlier)
            case Kind.CHOICE | Kind.LEVEL:
                return discrete.mark_choice(value, question, self.key)
            case Kind.CHOICES:
                return discrete.by_parts(value, question.stated, "options", len(question.shape.names))
            case Kind.TERMS:
                return discrete.mark_terms(value, question, self.key, self.earlier)
            case Kind.ROWS:
                return discrete.mark_rows(value, question, self.key)
            case Kind.WORDS:
                return discrete.mark_words(value, question.stated)
            case _:
                return review("manual", "A person marks this question.")

    def _numbers(
        self, question: Question, value: Number | Interval, gained: dict[str, Earlier]
    ) -> tuple[Outcome, Value]:
        target = Target.of(question.calculations[0], self.key)
        outcome, reading, converted = numeric.mark_numbers(
            [value] if isinstance(value, Number) else value, question, target, self.earlier
        )
        if outcome.verdict is Verdict.WRONG and question.ties:
            low, high = self.key[question.ties]
            if low < high and converted[0].meets(low, high):
                outcome = review(
                    "unsure",
                    "Several neighbours are equally near, and this may come from another way of choosing among them.",
                )
        if outcome is WRONG and converted[0].figures > 2:
            outcome = self._exchanged(question, converted) or outcome
        if isinstance(value, Interval):
            return outcome, Interval(*reading)
        if question.id in self.key.assignment.built_on and (
            earlier := as_earlier(question.id, converted[0], outcome, target)
        ):
            gained[target.calculation.quantity] = earlier
        return outcome, reading[0]

    def _exchanged(self, question: Question, written: Any) -> Outcome | None:
        for other in self.key.assignment.problems[int(question.where[1])].questions:
            is_alike = other.kind is question.kind and other is not question
            if is_alike and other.calculation and matches(written, Target.of(other.calculation, self.key).values):
                return exchanged(other.id)
        return None

    def _pick(self, question: Question, value: Any) -> tuple[Outcome, Value]:
        readings = [
            number.times(factor)
            for number in filter(None, (value, value.other))
            for factor in scales.factors(number, question.unit)
        ]
        seen = [x for number in readings for x in self.key[question.ties or ""] if number.meets(x)]
        picked = min(seen, key=lambda x: min(abs(x - number.value) for number in readings)) if seen else value.value
        (known,) = question.calculations[0].routes[0]
        assert isinstance(known, Known)
        self.key = self.key.replacing({known.fact: picked})
        is_repeat = (question.where[1], picked) in self.picked
        self.picked.add((question.where[1], picked))
        if is_repeat:
            return Outcome(Verdict.WRONG, 0, "mistake", "You picked this value already.", "same-point"), value
        hint = "No observation has this value. Your later answers are marked on it all the same."
        return (RIGHT if seen else Outcome(Verdict.WRONG, 0, "mistake", hint, "not-in-the-data")), value

    def _equation(self, question: Question, equation: Equation, gained: dict[str, Earlier]) -> tuple[Outcome, Value]:
        outcomes, chosen, bare = {}, dict(equation), replace(question, unit=Unit())
        for term, part in question.parts.items():
            target = Target.of(part, self.key)
            if term not in equation:
                outcomes[term] = (
                    RIGHT
                    if not target.values[0]
                    else Outcome(Verdict.WRONG, 0, "parts", "It is missing.", "term-left-out")
                )
                continue
            number, own = equation[term], self.earlier.get(part.quantity)
            outcome, (chosen[term],), _ = numeric.mark_numbers([number], bare, target, self.earlier | gained)
            if outcome.share < 1 and own and not own.is_right and any(number.meets(*span) for span in own.ranges):
                outcome = numeric.carried(Carry((), {}, (own.question,)), question)
            elif outcome.rule == "too-coarse" and number.value and number.slack <= 5e-4:
                outcome = RIGHT  # software prints every coefficient to the same three or four decimals
            outcomes[term] = outcome
            if earlier := as_earlier(question.id, chosen[term], outcome, target):
                gained[part.quantity] = earlier
        extra = Outcome(Verdict.WRONG, 0, "parts", "It does not belong in this equation.", "extra-term")
        outcomes |= {term: extra for term, number in equation.items() if term not in question.parts and number.value}
        return _combined(outcomes), chosen


def _combined(outcomes: dict[str, Outcome]) -> Outcome:
    share = sum(outcome.share for outcome in outcomes.values()) / len(outcomes)
    faults = {term: o for term, o in outcomes.items() if o.verdict not in (Verdict.CORRECT, Verdict.CARRIED)}
    if not faults:
        return next(
            (outcome for outcome in outcomes.values() if outcome.verdict is Verdict.CARRIED),
            RIGHT._replace(rule="parts"),
        )._replace(share=share)
    feedback = " ".join(
        f"{term}: {outcome.feedback or 'This coefficient is not right.'}" for term, outcome in faults.items()
    )
    mistake = next((outcome.mistake for outcome in faults.values() if outcome.mistake), None)
    return Outcome(Verdict.PARTIAL if share else Verdict.WRONG, share, "parts", feedback, mistake)
