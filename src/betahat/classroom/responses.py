"""A whole class in one table, a row a student, as Google Forms and LMS quizzes export it."""

import contextlib
import json
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from betahat.assignment.plan import Assignment
from betahat.classroom.handins import File, Handin
from betahat.classroom.roster import identity_columns
from betahat.locating.labels import labels_of, spelled
from betahat.storage import tables, times
from betahat.values.errors import BetahatError

_BOOKKEEPING = re.compile(
    r"(?i)(?:total )?(?:score|points)|section.*|attempt|state"
    r"|start.*|time taken|grade.*|[\d.]+|.*\[(?:score|feedback)\]"
)
_TIME = re.compile(r"(?i)timestamp|submitted|completed|completion time|submission time")


def table_handins(path: Path, assignment: Assignment) -> list[Handin] | None:
    """None if the table is one student's answers."""
    try:
        rows = [row for row in tables.read_rows(path) if any(row)]
    except BetahatError:
        return None
    headers = [_questions_in(row, assignment) for row in rows[:20]]
    start = max(range(len(headers)), key=lambda place: len(headers[place]), default=None)
    if start is None or not headers[start]:
        return None
    header, questions = rows[start], headers[start]
    ids, name_columns = identity_columns(["" if j in questions else title for j, title in enumerate(header)])
    body = [row + [""] * len(header) for row in rows[start + 1 :] if row != header]
    while body and _is_footer(body[-1], [*ids, *name_columns], questions):
        body.pop()
    if not (ids or name_columns) or not body:
        if len(body) > 1 and len(questions) > 1:
            raise BetahatError(
                f"{path} has a row for each student, but no column says who. Add one called student or email."
            )
        return None
    time_column = next((j for j, title in enumerate(header) if _TIME.fullmatch(title)), None)
    stamps = {j: spelled(title) for j, title in enumerate(header) if spelled(title) in ("variant", "assignment")}
    used = {*questions, *ids, *name_columns, *stamps, time_column}
    unused = [title for j, title in enumerate(header) if j not in used and title and not _BOOKKEEPING.fullmatch(title)]
    strays = tuple(
        f"the column {title}" for title in unused if len(set(questions.values())) < len(assignment.questions)
    )
    latest: dict[str, list[Handin]] = {}
    for number, row in enumerate(body, 1):
        name = " ".join(row[j] for j in name_columns if row[j])
        who = [row[j] for j in ids if row[j]] or [name or f"row {number}"]
        # As JSON, no line of one answer can pass for the start of another.
        answers = {label: row[j] for j, label in (questions | stamps).items()}
        file = File(f"{path.stem}, row {number}.json", content=json.dumps(answers).encode())
        time, notes = _time(row[time_column], assignment) if time_column is not None else (None, ())
        latest.setdefault(" ".join(who).lower(), []).append(
            Handin((file,), who[0], name=name, aliases=tuple(who[1:]), time=time, notes=notes, strays=strays)
        )
    return [latest_of(attempts) for attempts in latest.values()]


def _is_footer(row: list[str], identity: list[int], questions: Iterable[int]) -> bool:
    """Sum is also a surname, so a row that names anyone beside its label is a student's."""
    names_someone = any(row[j] and not tables.is_total([row[j]]) for j in identity)
    return not names_someone and (tables.is_total(row) or not any(row[j] for j in questions))


def latest_of(attempts: list[Handin]) -> Handin:
    """The last attempt: by time where each has one, and else by its place."""
    last = (
        sorted(attempts, key=lambda attempt: attempt.time or datetime.min)[-1]
        if all(a.time for a in attempts)
        else attempts[-1]
    )
    return (
        replace(last, notes=(*last.notes, f"The latest of {len(attempts)} attempts is marked."))
        if len(attempts) > 1
        else last
    )


def _time(text: str, assignment: Assignment) -> tuple[datetime | None, tuple[str, ...]]:
    with contextlib.suppress(BetahatError):
        return times.read_time(text, assignment.deadline.zone), ()
    return None, (f"The time {text[:40]} is ambiguous or unreadable, so lateness is not judged.",) * bool(
        assignment.deadline.due
    )


def _questions_in(header: list[str], assignment: Assignment) -> dict[int, str]:
    labels, order, found = labels_of(assignment.shapes), list(assignment.questions), {}
    prompts = {name: spelled(question.prompt) for name, question in assignment.questions.items()}
    for j, title in enumerate(header[:2000]):
        if re.search(r"(?i)\[(?:score|feedback)\]$|^(?:points|feedback) - ", title):
            continue
        text = re.sub(r"^\d{3,}: ", "", title)  # Canvas puts its own id first
        bracketed = re.search(r"[\[(](\w[\w.-]*)[\])]", text)
        start = labels.start(text)
        by_place = re.fullmatch(r"(?i)response (\d+)", text)
        by_prompt = [name for name, prompt in prompts.items() if len(prompt) > 10 and prompt in spelled(text)]
        by_order = order[int(by_place[1]) - 1 :][:1] if by_place else []
        guesses = [labels.cell(text), start and start.id, bracketed and labels.cell(bracketed[1])]
        guesses += [*by_prompt[: len(by_prompt) == 1], *by_order]
        if name := next((guess for guess in guesses if isinstance(guess, str) and guess in assignment.questions), None):
            found[j] = name
    return found
