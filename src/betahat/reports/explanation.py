"""What feedback says about one answer, for the page and the plain text alike."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from betahat.assignment.interpretations import PART_WORDS
from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.expressions.tree import Expr
from betahat.marking.marks import Mark, Verdict
from betahat.marking.rounding import Target
from betahat.reports import working
from betahat.values.kinds import Kind, in_words
from betahat.values.numbers import show

LABELS = {
    Verdict.CORRECT: ("✓", "Correct"),
    Verdict.CARRIED: ("↳", "Right step"),
    Verdict.PARTIAL: ("◐", "Partly right"),
    Verdict.WRONG: ("✗", "Not right"),
    Verdict.BLANK: ("–", "No answer"),
    Verdict.REVIEW: ("?", "Awaits a person"),
}
_PART_SIGNS = {"found": "✓", "missing": "– missing:", "false": "✗ not right:", "unclear": "? not sure of"}
Lines = list[tuple[bool, list[str]]]  # whether each is a comparison, and its sides


class Solution(NamedTuple):
    """What only the `full` level shows."""

    expected: str
    accepted: str
    steps: Lines
    r: str


def _lines(
    roots: list[Expr], done: Collection[str], key: Key, style: working.Style, own: dict[str, float] | None = None
) -> Lines:
    steps = {step.quantity: step for root in roots for step in working.steps_of(root, done)}
    return [(working.is_comparison(step), working.line(step, key, style, own)) for step in steps.values()]


def solution(question: Question, key: Key, style: working.Style) -> Solution | None:
    """None where a person marks the question."""
    if question.kind is Kind.MANUAL or question.asks == "own_point":
        return None
    if question.kind is Kind.SENTENCE:
        from betahat.marking.sentences.model_sentences import model_sentence

        return Solution(model_sentence(question, key.value(question)), "", [], "")
    expected, accepted = in_words(key.expected(question), question.kind, 4), ""
    if question.unit.text and question.kind is not Kind.EQUATION:
        expected += f" {question.unit.text}"
    if question.calculation and question.kind is Kind.NUMBER:
        accepted = accepted_range(question, key)
    roots = (
        [root for calculation in question.calculations for root in calculation.worked]
        if question.kind is not Kind.TERMS
        else []
    )
    steps = _lines(roots, key.assignment.asked_before[question.id], key, style)
    return Solution(expected, accepted, steps, "" if question.by_hand else question.r)


def accepted_range(question: Question, key: Key) -> str:
    target = Target.of(question.calculations[0], key)
    ranges = target.accepted
    if question.tolerance:
        ranges = [(value - question.tolerated(value), value + question.tolerated(value)) for value in target.values]
    texts = [(show(low, keep_zeros=True), show(high, keep_zeros=True)) for low, high in ranges]
    return " and ".join(f"{low} to {high}" for low, high in texts if low != high)


def carried_steps(question: Question, mark: Mark, key: Key, style: working.Style) -> Lines:
    carry = mark.outcome.carry
    if not carry or not carry.route:
        return []
    root = working.as_root(carry.route, question.calculations[0].symbol)
    return _lines([root], {*carry.own, *key.assignment.asked_before[question.id]}, key, style, carry.own)


def part_lines(mark: Mark) -> list[tuple[str, str]]:
    def described(status: str, name: str, spans: Any) -> str:
        words = " … ".join(dict.fromkeys(mark.typed[start:end] for start, end in sorted(spans)))
        return f"{_PART_SIGNS[status]} {PART_WORDS.get(name, name)}" + (f": “{words}”" if words else "")

    return [(part.status, described(part.status, part.name, part.spans)) for part in mark.outcome.parts]


def read_as(question: Question, mark: Mark) -> str:
    """How we read the answer, where that is not plain from what was typed."""
    if mark.read is None or question.kind in (Kind.SENTENCE, Kind.MANUAL, Kind.WORDS):
        return ""
    if question.kind in (Kind.NUMBER, Kind.P_VALUE) and not mark.typed.strip("0123456789.-e"):
        return ""
    read = in_words(mark.read, question.kind)
    return "" if read.lower() in mark.typed.lower() and len(mark.typed) < len(read) + 6 else read


_CAPITALS = {
    "sd": "SD",
    "sds": "SDs",
    "se": "SE",
    "rse": "RSE",
    "rss": "RSS",
    "xor": "XOR",
    "knn": "KNN",
    "vif": "VIF",
    "f": "F",
    "sxx": "Sxx",
}


@lru_cache(maxsize=512)
def mistake_title(name: str) -> str:
    words = " ".join(_CAPITALS.get(word, word) for word in name.replace("r-squared", "R²").split("-"))
    return words if re.match(r"[a-z]\b", words) else words[:1].upper() + words[1:]
