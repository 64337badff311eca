"""What runs inside an autograder, for one submission."""

import pickle
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from betahat.assignment.plan import Question
from betahat.classroom.results import Course, Result, mark_handin
from betahat.lms.system import Graded, Item
from betahat.lms.systems import SYSTEMS
from betahat.marking.marks import Mark, Verdict
from betahat.reports import feedback_text
from betahat.values.kinds import Kind

GUESSABLE = (Kind.YES_NO, Kind.DECISION, Kind.CHOICE, Kind.CHOICES, Kind.LEVEL, Kind.TERMS)


@dataclass(frozen=True)
class Bundle:
    system: str
    course: Course
    is_final: bool


def run(bundle_path: Path, root: Path) -> None:
    """An exception here leaves the entry script's own result, which says that the fault is ours."""
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    bundle: Bundle = pickle.loads(bundle_path.read_bytes())
    autograder = SYSTEMS[bundle.system].autograder
    assert autograder
    result = mark_handin(bundle.course, *autograder.submission(root))
    autograder.publish(root, graded(result, bundle.is_final, autograder.can_hide))


def _is_secret(question: Question, mark: Mark) -> bool:
    return question.kind in GUESSABLE and mark.read is not None


def graded(result: Result, is_final: bool, can_hide: bool) -> Graded:
    assignment = result.key.assignment
    level = assignment.feedback if is_final or assignment.feedback == "score" else "hints"
    secret = (
        set()
        if is_final
        else {name for name, question in assignment.questions.items() if _is_secret(question, result.marks[name])}
    )
    if not can_hide:
        # The total would give a choice away, so it counts each one in the student's favour until the final run.
        counted = {name: result.marks[name]._replace(points=assignment.questions[name].points) for name in secret}
        result = replace(result, marks=result.marks | counted)
    items = [
        _item(question, result, level, name in secret, can_hide, is_final)
        for name, question in assignment.questions.items()
    ]

    lines = [] if secret and can_hide else [feedback_text.score_line(result)]
    # Even the number of answers in review, or the points lost to lateness, could give a choice away.
    lines += feedback_text.notes(result) if secret else feedback_text.summary(result)
    if result.key.variant:
        lines.append(f"Marked on the numbers of variant {' '.join(result.key.variant.split())}.")
    if secret:
        later = "when grades are published" if can_hide else "after the deadline. Until then they are counted as right"
        lines.append(
            f"Your answers to {', '.join(name for name in assignment.questions if name in secret)} were read, "
            f"and are marked {later}."
        )
    return Graded(result.score, assignment.max_score, lines, [] if result.problem else items, bool(result.problem))


def _item(question: Question, result: Result, level: str, is_secret: bool, can_hide: bool, is_final: bool) -> Item:
    mark, number = result.marks[question.id], question.shape.number
    if is_secret and not can_hide:
        return Item(
            number,
            f"{number} ({question.id}): Marked after the deadline",
            mark.points,
            question.points,
            feedback_text.about(question, mark, result.key, "score"),
            True,
        )
    lines = feedback_text.about(question, mark, result.key, level)
    if mark.outcome.verdict is Verdict.REVIEW and mark.outcome.rule in ("unreadable", "unsure") and not is_final:
        lines.append("You may rephrase this answer and submit again.")
    return Item(number, feedback_text.heading(question, mark), mark.points, question.points, lines, is_secret)
