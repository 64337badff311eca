"""Moodle: its download, its grading worksheet and its feedback zip."""

import contextlib
import re

from betahat.classroom.handins import File, Handin
from betahat.classroom.roster import Roster
from betahat.lms.system import Export, System, matched
from betahat.storage import times
from betahat.values.errors import BetahatError
from betahat.values.numbers import show_points

_NAME = re.compile(r"(?P<name>[^_/]*)_(?P<id>\d+)_assignsubmission_[a-z]+")
_GRADE = ("Grade", "Bewertung", "Note", "Calificación", "Valutazione", "Cijfer", "Nota")


def recognise(files: list[File], roster: Roster) -> list[Handin] | None:
    if not (found := matched(files, _NAME)):
        return None
    people: dict[tuple[str, str], list[File]] = {}
    for file, match in found[0]:
        people.setdefault((match["id"], match["name"]), []).append(file)
    return [_handin(participant, name, own, roster) for (participant, name), own in people.items()] + found[1]


def _handin(participant: str, name: str, files: list[File], roster: Roster) -> Handin:
    """The download has no times, but the worksheet does."""
    student, column, time = roster.find([participant]), roster.column("Last modified (submission)"), None
    if student and column is not None:
        with contextlib.suppress(BetahatError):
            time = times.read_time(roster.rows[student.row][column], None)
    return Handin(tuple(files), participant, name=name, time=time, origin=f"{name}_{participant}_assignsubmission_file")


def export(out: Export) -> None:
    out.zip(
        "moodle-feedback.zip", {f"{entry.origin}/feedback.html": entry.page for entry in out.entries if entry.origin}
    )
    roster = out.roster
    column = roster.column(out.column) if out.column else roster.column(*_GRADE)
    if column is None:
        out.messages.append(
            "For a grade import, download the assignment's grading worksheet and "
            "give it as --roster (and its grade column as --column, if needed)."
        )
        return
    # Moodle reads its headings in the teacher's language, and erases an emptied comment, so only grades are touched.
    maximum = roster.column("Maximum grade", "Bestwertung")
    rows = [list(roster.header)]
    for entry, student in out.listed():
        row = [*roster.rows[student.row], *[""] * len(roster.header)][: len(roster.header)]
        most = row[maximum] if maximum is not None else ""
        scale = (
            float(most.replace(",", ".")) / (out.assignment.max_score or 1)
            if re.fullmatch(r"\d+([.,]\d+)?", most)
            else 1
        )
        row[column] = show_points(entry.score * scale).replace(".", "," if "," in most else ".")
        rows += [row] * (not entry.is_excused)
        if scale != 1 and len(rows) == 2:
            out.messages.append(f"Scores are scaled to Moodle's maximum grade of {most}.")
    out.write("moodle-grades.csv", rows, roster.delimiter)


SYSTEM = System("moodle", recognise, export)
