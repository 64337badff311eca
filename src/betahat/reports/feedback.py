"""One student's feedback page. It says nothing about anyone else."""

from typing import Any

from markupsafe import Markup, escape

from betahat.assignment.key import Key
from betahat.assignment.plan import Problem, Question
from betahat.classroom.results import Result
from betahat.marking.marks import RIGHT, Mark, Verdict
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


def _card(question: Question, mark: Mark, key: Key, level: str) -> str:
    outcome = mark.outcome
    macros: Any = template("question.html").module
    sign, label = LABELS[outcome.verdict]
    heading = (question, outcome.verdict.value, sign, label, show_points(mark.points))
    typed = _marked_words(mark) if outcome.parts and level != "score" else mark.typed
    if level == "score":
        return str(macros.card(*heading, typed, "", ""))
    is_lost = outcome.verdict in (Verdict.PARTIAL, Verdict.WRONG, Verdict.BLANK, Verdict.CARRIED)
    more = ""
    if is_lost or outcome.feedback or outcome.parts:
        full = level == "full" and is_lost
        picture = (
            pictures.picture(question, mark.read, key) if full and outcome.verdict is not Verdict.CARRIED else None
        )
        carried = carried_steps(question, mark, key, working.MATHML) if full else []
        more = macros.explanation(
            outcome, part_lines(mark), carried, solution(question, key, working.MATHML) if full else None, picture
        )
    return str(macros.card(*heading, typed, read_as(question, mark), more))


def _problem(problem: Problem, result: Result, level: str) -> dict[str, Any]:
    key, cards = result.key, []
    for question in problem.questions:
        mark = result.marks[question.id]
        # Most of a class gives the same few right answers, so their cards are drawn once.
        if mark.outcome is RIGHT and len(mark.typed) < 30:
            name = (question.id, level, mark.typed, str(mark.read))
            cards.append(key.memo.get(name) or key.memo.setdefault(name, _card(question, mark, key, level)))
        else:
            cards.append(_card(question, mark, key, level))
    return {
        "problem": problem,
        "givens": givens.singles(problem.givens, key) if level == "full" else [],
        "cards": Markup("".join(cards)),
    }


def page(result: Result, level: str) -> str:
    assignment = result.key.assignment
    chips = "".join(
        f'<a class="{mark.outcome.verdict.value}" href="#q{question.shape.number}" '
        f'aria-label="{question.shape.number}: {LABELS[mark.outcome.verdict][1]}">'
        f"{question.shape.number} <b>{LABELS[mark.outcome.verdict][0]}</b></a>"
        for question, mark in zip(assignment.questions.values(), result.marks.values(), strict=True)
    )
    problems = [_problem(problem, result, level) for problem in assignment.problems]
    return template("feedback.html").render(
        assignment=assignment, result=result, chips=Markup(chips), problems=problems
    )
