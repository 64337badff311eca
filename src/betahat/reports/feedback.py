"""One student's feedback page. It says nothing about anyone else."""

import html
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.classroom.disclosure import Disclosure
from betahat.classroom.results import Result
from betahat.marking.marks import Mark, Verdict
from betahat.reports import givens, pictures, working
from betahat.reports.explanation import LABELS, carried_steps, part_lines, read_as, solution
from betahat.reports.rendering import template
from betahat.values.numbers import show_points


def _marked_words(mark: Mark) -> Markup:
    """The student's sentence, with the words for each part marked."""
    pieces, place = [], 0
    for start, end, status in sorted((*span, part.status) for part in mark.outcome.parts for span in part.spans):
        if start >= place:
            pieces += [
                escape(mark.typed[place:start]),
                Markup('<mark class="{}">{}</mark>').format(status, mark.typed[start:end]),
            ]
            place = end
    return Markup("").join([*pieces, escape(mark.typed[place:])])


def _macros() -> Any:
    return template("question.html").module


@lru_cache(maxsize=4096)
def _frame(question: Question, verdict: Verdict, points: float) -> tuple[str, str]:
    """A question's link in the overview, and the opening of its card. A class shares a few of each."""
    marks = (question, verdict.value, *LABELS[verdict], show_points(points))
    return str(_macros().chip(*marks)), str(_macros().opening(*marks))


def _solution(question: Question, key: Key, is_carried: bool) -> Markup:
    name = (question, is_carried)
    if name not in key.memo:
        key.memo[name] = _macros().solution(question, solution(question, key, working.MATHML), is_carried)
    return key.memo[name]  # type: ignore[no-any-return]


def _card(question: Question, mark: Mark, key: Key, shown: Disclosure) -> str:
    level = shown.level
    outcome, pieces = shown.shown(mark.outcome), [_frame(question, mark.outcome.verdict, mark.points)[1]]
    explains = level != "score"
    if mark.typed:
        typed = _marked_words(mark) if outcome.parts and explains else html.escape(mark.typed)
        read = read_as(question, mark) if explains else ""
        note = f' <span class="soft">Read as {html.escape(read)}</span>' if read else ""
        pieces.append(f'<p><span class="label">You wrote</span> <span class="typed">{typed}</span>{note}</p>')
    if explains and (outcome.feedback or outcome.parts):
        carried = carried_steps(question, mark, key, working.MATHML) if level == "full" else []
        pieces.append(_macros().explanation(outcome, part_lines(mark), carried))
    if level == "full" and outcome.verdict not in (Verdict.CORRECT, Verdict.REVIEW):
        is_carried = outcome.verdict is Verdict.CARRIED
        pieces.append(_solution(question, key, is_carried))
        pieces.append("" if is_carried else pictures.picture(question, mark.read, key) or "")
    return "".join([*pieces, "</article>\n"])


def page(result: Result, shown: Disclosure) -> str:
    if result.owner.held and result.owner.candidates:
        return template("held.html").render(assignment=result.key.assignment)
    key, marks = result.key, result.marks
    questions = key.assignment.questions.values()
    chips = "".join([_frame(q, marks[q.id].outcome.verdict, marks[q.id].points)[0] for q in questions])
    problems = [
        (
            problem,
            givens.singles(problem.givens, key) if shown.level == "full" else [],
            Markup("".join([_card(question, marks[question.id], key, shown) for question in problem.questions])),
        )
        for problem in key.assignment.problems
    ]
    return template("feedback.html").render(
        assignment=key.assignment, result=result, chips=Markup(chips), problems=problems, notice=shown.notice
    )
