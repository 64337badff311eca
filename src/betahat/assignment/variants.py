"""Which numbers a student gets, and whether a draw is fit to hand out."""

import math
import zlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from betahat.assignment.key import Key, Software
from betahat.assignment.plan import Assignment, Calculation, Drawn, Question
from betahat.expressions.evaluate import evaluate, reach, three_figures
from betahat.expressions.tree import Known, Op, Step, walk
from betahat.values.errors import SpecError
from betahat.values.ids import folded

_MOST_DRAWS = 200
_DRAWS_FOR_CLEAR_MISTAKES = 12
_CLOSE = 0.1  # a decision is close when its two sides differ by less than this share
_HIDDEN = 0.002  # a mistake hides when it moves the answer by less than this share


def comparisons(question: Question) -> Iterator[Op]:
    for calculation in question.calculations:
        top = calculation.routes[0][0]
        if isinstance(top, Step) and isinstance(top.formula, Op) and top.formula.op[0] in "<>":
            yield top.formula


def rounding_decides(comparison: Op, key: Key) -> bool:
    low, high = reach(comparison, key, three_figures)
    return low < high


def is_close(question: Question, comparison: Op, key: Key) -> bool:
    """We know the scale of our own cut-offs, but not of an instructor's formula."""
    left, right = (evaluate(side, key) for side in comparison.args)
    return bool(question.ask and abs(left - right) < _CLOSE * abs(right)) or rounding_decides(comparison, key)


def _hides(calculation: Calculation, key: Key) -> Iterator[int]:
    right = [evaluate(end, key) for end in calculation.routes[0]]
    for place, mistake in enumerate(calculation.mistakes):
        if all(
            isinstance(r, float) and abs(evaluate(end, key) - r) <= _HIDDEN * abs(r)
            for end, r in zip(mistake.ends, right, strict=True)
        ):
            yield place


class Keys:
    """The key of every student. Shared and pooled keys are kept; a student's own is made when asked for."""

    def __init__(
        self,
        assignment: Assignment,
        issued: Mapping[str, int],
        saved: Mapping[str, tuple[int, dict[str, Any]]] | None = None,
    ) -> None:
        self.assignment, self.issued, self.saved = assignment, issued, dict(saved or {})
        self.software = Software(assignment)
        self._kept: dict[str, Key] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Keys, (self.assignment, self.issued, self.saved)

    @property
    def fixed_variants(self) -> list[str]:
        """The variants that exist whoever the students are."""
        pool = self.assignment.pool
        return [str(number + 1) for number in range(pool)] if pool else [] if self.assignment.varies else [""]

    def variant_of(self, student: str) -> str:
        if self.assignment.pool:
            return self._in_pool(folded(student))
        return self._issued_as.get(folded(student), folded(student)) if self.assignment.varies else ""

    def variants_of(self, typed: str) -> list[str]:
        """With the one that a pool's page of format 1 showed, which folded only the case of an id."""
        return [self.variant_of(typed), *([self._in_pool(typed.strip().lower())] if self.assignment.pool else [])]

    def _in_pool(self, student: str) -> str:
        # The handout page does the same sum in JavaScript.
        return str(zlib.crc32(student.encode("utf-8", "replace")) % (self.assignment.pool or 1) + 1)

    @cached_property
    def _issued_as(self) -> dict[str, str]:
        """A variant's name seeds its draw, so it keeps the spelling under which it was issued."""
        return {folded(variant): variant for variant in self.issued}

    def of_variant(self, variant: str) -> Key:
        if variant in self._kept:
            return self._kept[variant]
        if variant in self.saved:
            key = Key(self.software, variant, self.saved[variant][0])
            key.update(self.saved[variant][1])
        else:
            key = self._draw(variant)
        if self.assignment.pool or not self.assignment.varies:
            self._kept[variant] = key
        return key

    def save_all(self) -> None:
        """Find every fact of the fixed variants, so that marking them needs no statsmodels."""
        for variant in self.fixed_variants:
            key = self.of_variant(variant)
            self.saved[variant] = key.attempt, {fact: key[fact] for fact in self.assignment.sources}

    def _draw(self, variant: str) -> Key:
        if variant in self.issued or not self.assignment.varies:
            return self._checked(Key(self.software, variant, self.issued.get(variant, 0)))
        usable: list[tuple[int, Key]] = []
        failure = None
        for attempt in range(_MOST_DRAWS):
            try:
                key = self._checked(Key(self.software, variant, attempt))
                self._refuse_close(key)
            except SpecError as error:
                failure = error
                continue
            usable.append((len(self._hidden(key) - self._always_hidden), key))
            if not usable[-1][0] or len(usable) == _DRAWS_FOR_CLEAR_MISTAKES:
                break
        if failure and not usable:
            raise SpecError(
                f"none of {_MOST_DRAWS} draws can be used. In the last, {failure.cause}", failure.fix, failure.where
            )
        return min(usable, key=lambda entry: entry[0])[1]

    @cached_property
    def _needed(self) -> list[tuple[Question, list[str]]]:
        needed = []
        for question in self.assignment.questions.values():
            nodes = walk(*(end for calculation in question.calculations for end in calculation.routes[0]))
            needed.append((question, [node.fact for node in nodes if isinstance(node, Known)]))
        return needed

    def _checked(self, key: Key) -> Key:
        for question, facts in self._needed:
            try:
                for fact in facts:
                    if fact not in key:
                        key.find(fact)
            except SpecError as error:
                raise SpecError(f"question {question.id}: {error.cause}", error.fix, question.where) from error
            for calculation in question.calculations:
                value = key.value(question) if question.calculation else evaluate(calculation.routes[0][0], key)
                low, high = calculation.within
                for number in value if isinstance(value, list) else [value]:
                    if isinstance(number, float) and not (
                        math.isfinite(number) and low - 1e-9 <= number <= high + 1e-9
                    ):
                        outcome = (
                            f"comes to {number:.4g}, which is impossible" if math.isfinite(number) else "is undefined"
                        )
                        raise SpecError(
                            f"the answer to {question.id} {outcome}.", "Check the numbers that it uses.", question.where
                        )
        return key

    @cached_property
    def _decisions(self) -> list[tuple[Question, Op]]:
        return [(question, op) for question in self.assignment.questions.values() for op in comparisons(question)]

    def _refuse_close(self, key: Key) -> None:
        for question, comparison in self._decisions:
            if is_close(question, comparison, key) and self._can_vary(question):
                raise SpecError(
                    f"{question.id} is too close to call.", "Change its cut-off or its numbers.", question.where
                )

    def _can_vary(self, question: Question) -> bool:
        problem = self.assignment.problems[int(question.where[1])]
        givens = (*problem.givens, *problem.own_givens.get(question.id, ()))
        return bool(problem.rows and problem.rows.sample) or any(
            isinstance(self.assignment.sources[g.fact], Drawn) for g in givens
        )

    def _hidden(self, key: Key) -> set[tuple[str, int]]:
        """Only work by hand is checked: software gives all the digits that it takes to tell a mistake."""
        by_hand = [
            question for question in self.assignment.questions.values() if question.by_hand and question.calculation
        ]
        return {(q.id, place) for q in by_hand for calculation in q.calculations for place in _hides(calculation, key)}

    @cached_property
    def _always_hidden(self) -> set[tuple[str, int]]:
        """No redraw reveals n − 1 for n − 2 at a large n, so such mistakes must not cause one."""
        return set.intersection(*(self._hidden(Key(self.software, "trial", attempt)) for attempt in range(5)))
