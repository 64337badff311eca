"""What marking says about one answer."""

from enum import Enum
from typing import Any, NamedTuple

from betahat.assignment.plan import Ends


class Verdict(str, Enum):
    CORRECT = "correct"
    CARRIED = "carried"
    PARTIAL = "partial"
    WRONG = "wrong"
    BLANK = "blank"
    REVIEW = "review"


class Carry(NamedTuple):
    """The step that was right, with the student's own numbers in it."""

    route: Ends
    own: dict[str, float]
    questions: tuple[str, ...]


class Part(NamedTuple):
    """One part of a written interpretation."""

    name: str
    status: str  # found, missing, false or unclear
    spans: tuple[tuple[int, int], ...] = ()  # of the student's own words


class Outcome(NamedTuple):
    """`feedback` never holds a value of the key."""

    verdict: Verdict
    share: float
    rule: str  # which rule of docs/marking.md decided it
    feedback: str = ""
    mistake: str | None = None
    carry: Carry | None = None
    parts: tuple[Part, ...] = ()
    meant: tuple[float, ...] = ()  # the unrounded values that explain the answer
    suggested: "Outcome | None" = None  # of an answer that awaits a person
    discreet: str | None = None  # what to say instead, where the feedback shows the way from this answer to the key


class Mark(NamedTuple):
    outcome: Outcome
    points: float
    typed: str
    read: Any
    expected: Any


def review(rule: str, reason: str, suggested: Outcome | None = None) -> Outcome:
    return Outcome(Verdict.REVIEW, 0, rule, reason, suggested=suggested)


RIGHT = Outcome(Verdict.CORRECT, 1, "key")
WRONG = Outcome(Verdict.WRONG, 0, "no-match")
BLANK = Outcome(Verdict.BLANK, 0, "blank")
