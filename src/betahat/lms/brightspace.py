"""Brightspace: its download and its grade import."""

import contextlib
import re

from betahat.classroom.handins import File, Handin
from betahat.classroom.roster import Roster
from betahat.lms.system import Export, System, latest, matched
from betahat.storage import times
from betahat.storage.tables import as_text_cell
from betahat.values.errors import BetahatError
from betahat.values.numbers import show_points

_NAME = re.compile(
    r"(?:(?P<user>[^/ ]+) - )?(?P<id>\d+)-\d+ - (?P<name>[^/]+?) - (?P<day>[^/]*?\d{4}) "
    r"(?P<hour>\d{1,2}):?(?P<minute>\d\d)(?P<half> ?[AP]M)?(?:/| - )"
)


def recognise(files: list[File], _: Roster) -> list[Handin] | None:
    if not (found := matched([file for file in files if file.name != "index.html"], _NAME)):
        return None
    attempts: dict[str, tuple[re.Match[str], list[File]]] = {}
    for file, match in found[0]:
        attempts.setdefault(match[0], (match, []))[1].append(file)
    return latest(_attempt(*attempt) for attempt in attempts.values()) + found[1]


def _attempt(match: re.Match[str], files: list[File]) -> Handin:
    time = None
    with contextlib.suppress(BetahatError):
        time = times.read_time(f"{match['day']} {match['hour']}:{match['minute']}{match['half'] or ''}", None)
    return Handin(
        tuple(files), match["id"], name=match["name"], aliases=tuple(filter(None, [match["user"]])), time=time
    )


def export(out: Export) -> None:
    title = next((title for title in ("OrgDefinedId", "Username") if out.roster.column(title) is not None), None)
    if title is None:
        out.messages.append(
            "The download does not hold the ids that an import needs. Export the grades and give that file as --roster."
        )
        return
    ids, column = out.roster.column(title) or 0, out.grade_column(r" Points Grade(?: <.*>)?")
    item = (
        f"{out.column or out.assignment.title} Points Grade"
        if column is None
        else out.roster.header[column].partition(" <")[0]
    )
    rows = [
        [as_text_cell(out.roster.rows[student.row][ids]), show_points(entry.score), "#"]
        for entry, student in out.listed()
        if not entry.is_excused
    ]
    out.write("brightspace-grades.csv", [[title, item, "End-of-Line Indicator"], *rows])
    out.messages.append("Brightspace publishes imported grades at once.")


SYSTEM = System("brightspace", recognise, export)
