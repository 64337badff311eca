"""Canvas: its bulk download, its gradebook import and its re-upload of feedback."""

import json
import re
from datetime import datetime
from typing import Any

from betahat.classroom.handins import File, Handin
from betahat.classroom.roster import Roster
from betahat.lms.system import Export, System, matched
from betahat.storage.tables import as_text_cell
from betahat.values.numbers import show_points

PULLED = "canvas.json"  # what `canvas pull` knows beside the files
_NAME = re.compile(
    r"(?:LATE_)?anon_(?P<anonymous>\w{5})_(?:\d+_|text\.html)|[^/]*?_\d+_(?:\d+_[^/]+|text\.html|link\.html)$"
)


def _fields(name: str, roster: Roster) -> tuple[str, str, str]:
    """The sortable name, the user id and the attachment id. A group called team_3 adds a false number."""
    parts = name.split("_")
    starts = [
        i
        for i in range(1, len(parts) - 1)
        if parts[i].isdecimal() and (parts[i + 1].isdecimal() or parts[i + 1] in ("text.html", "link.html"))
    ]
    on_roster = [i for i in starts if roster.find([parts[i]])]
    place = (on_roster or [i for i in starts if len(parts[i]) > 2] or starts)[0]
    return "_".join(part for part in parts[:place] if part != "LATE"), parts[place], parts[place + 1]


def recognise(files: list[File], roster: Roster) -> list[Handin] | None:
    pulled: dict[str, Any] = next((json.loads(file.read()) for file in files if file.name == PULLED), {})
    found = matched([file for file in files if file.name != PULLED], _NAME)
    if not found:
        return None
    users: dict[str, list[File]] = {}
    names, attachments = dict[str, str](), set()
    for file, match in found[0]:
        name, user, attachment = (
            ("", match["anonymous"], file.name) if match["anonymous"] else _fields(file.name, roster)
        )
        # hw_2027_01_ann.txt looks the same, but Canvas never repeats an attachment's id, or gives one user two names.
        if not pulled and (
            names.setdefault(user, name) != name or (user, attachment) in attachments or name != name.lower()
        ):
            return None
        attachments.add((user, attachment))
        users.setdefault(user, []).append(file)
    if pulled:
        # An earlier pull may have left the files of an earlier attempt.
        users = {
            user: [file for file in users.get(user, ()) if file.name in about["files"]]
            for user, about in pulled.items()
        }
    return [_handin(user, own, names.get(user, ""), pulled.get(user, {})) for user, own in users.items()] + found[1]


def _handin(user: str, files: list[File], name: str, about: dict[str, Any]) -> Handin:
    time = datetime.fromisoformat(about["submitted_at"].replace("Z", "+00:00")) if about else None
    uploads = [file.name for file in files if not file.name.endswith(("_text.html", "_link.html"))]
    origin = next((upload for upload in uploads if upload.lower().endswith((".txt", ".md", ".html"))), "")
    is_late = any("LATE" in file.name.split("_")[:4] for file in files)
    return Handin(
        tuple(files),
        user,
        name=about.get("name", name),
        aliases=tuple(about.get("aliases", ())),
        time=time,
        marked_late=is_late,
        origin=origin,
    )


def export(out: Export) -> None:
    column, ids = out.grade_column(r" \(\d+\)"), out.roster.column("ID")
    title = out.column or out.assignment.title if column is None else out.roster.header[column]
    rows = [["Student", "ID", "Section", title]]
    for entry in out.entries:
        student = out.roster.find([entry.student])
        user = out.roster.rows[student.row][ids] if student and ids is not None else entry.lms_id
        if user.isdecimal():
            rows.append([as_text_cell(entry.name), user, "", "EX" if entry.is_excused else show_points(entry.score)])
        else:
            out.messages.append(f"{entry.student} has no Canvas id, and is not in the import.")
    out.write("canvas-grades.csv", rows)
    if column is None:
        out.messages.append(
            f"Canvas will ask which assignment “{title}” is. "
            "With its gradebook export as --roster and --column, it will not."
        )
    # Canvas gives a feedback file the name of the student's own, so it must be of that file's kind.
    uploads = {
        e.origin: e.page if e.origin.lower().endswith(".html") else e.page.removesuffix("html") + "txt"
        for e in out.entries
        if e.origin
    }
    out.zip("canvas-feedback.zip", uploads)
    if len(uploads) < len(out.entries):
        out.messages.append(
            f"{len(out.entries) - len(uploads)} handed in no text file, "
            "so Canvas takes no feedback file for them. `betahat canvas push` does."
        )


SYSTEM = System("canvas", recognise, export, wants_text=True)
