"""The little that is kept of each result while the rest of the class is marked."""

from array import array
from typing import NamedTuple

from betahat.classroom.results import Result
from betahat.marking.marks import Verdict
from betahat.storage.writing import safe_name
from betahat.values.kinds import Kind


class Miss(NamedTuple):
    """An answer that lost points or awaits a person."""

    question: str
    verdict: Verdict
    mistake: str | None
    read: float | None  # where it is one number


class Entry(NamedTuple):
    student: str
    name: str
    score: float
    earned: float
    late_penalty: float
    pending: int
    is_excused: bool
    is_unreadable: bool
    notes: tuple[str, ...]
    variant: str
    submission_hash: str
    points: "array[float]"
    misses: tuple[Miss, ...]
    expected: "array[float]"  # of each question that asks for one number, where students have their own
    lms_id: str
    origin: str

    @property
    def page(self) -> str:
        return f"students/{safe_name(self.student)}.html"

    @property
    def status(self) -> str:
        return (
            "excused"
            if self.is_excused
            else "unreadable"
            if self.is_unreadable and self.pending
            else "provisional"
            if self.pending
            else "final"
        )


def entry_of(result: Result) -> Entry:
    marks, assignment = result.marks, result.key.assignment
    misses = tuple(
        Miss(name, mark.outcome.verdict, mark.outcome.mistake, mark.read if type(mark.read) is float else None)
        for name, mark in marks.items()
        if mark.outcome.verdict is not Verdict.CORRECT
    )
    numbers = (
        [marks[name].expected for name, question in assignment.questions.items() if question.kind is Kind.NUMBER]
        if assignment.varies
        else []
    )
    return Entry(
        result.student,
        result.name,
        result.score,
        result.earned,
        result.late_penalty,
        result.pending,
        result.is_excused,
        bool(result.problem),
        (*filter(None, [result.problem]), *result.notes, *result.flags),
        result.key.variant,
        result.submission_hash,
        array("d", [mark.points for mark in marks.values()]),
        misses,
        array("d", numbers),
        result.handin.id,
        result.handin.origin,
    )
