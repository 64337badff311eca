"""A person's decisions, laid over the automatic marks."""

from collections.abc import Sequence

from betahat.assignment.plan import Question
from betahat.classroom.decisions import Decision
from betahat.locating.sheet import Passage
from betahat.marking.marks import Mark, Outcome, Verdict, review

_PARTLY_DECIDED = "A person marked nearly this text before, and will look at it again."


def overridden(
    question: Question, mark: Mark, passages: Sequence[Passage], made: Sequence[Decision], submission: str
) -> tuple[Mark, Decision | None, str]:
    """The mark that stands, the decision behind it, and what the instructor should know. `made` is oldest first."""
    texts = [mark.typed, *(passage.with_prompt for passage in passages if passage.with_prompt)]
    holding = [decision for decision in made if any(decision.holds_for(text, submission) for text in texts)]
    if not holding:
        if any(map(made[-1].overlaps, texts)) and made[-1].points_of(question.points) != mark.points:
            mark = mark._replace(outcome=review("doubt", _PARTLY_DECIDED, mark.outcome), points=0)
        return mark, None, f"The answer to {question.id} has changed, so the decision on it no longer holds."
    decision, flag = holding[-1], ""
    differing = [other for other in holding if other.points_of(1) != decision.points_of(1)]
    if rivals := sorted(
        {other.by or "an unsigned line" for other in differing if other.by != decision.by or not other.when}
    ):
        flag = f"{decision.by or 'An unsigned line'} and {', '.join(rivals)} decided {question.id} differently. The later decision stands."
    points = min(decision.points_of(question.points), question.points)
    verdict = Verdict.CORRECT if points == question.points else Verdict.PARTIAL if points else Verdict.WRONG
    outcome = Outcome(verdict, points / (question.points or 1), "decision", decision.comment)
    return mark._replace(outcome=outcome, points=points), decision, flag
