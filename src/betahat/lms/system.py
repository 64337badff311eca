"""The one interface behind which each system sits, and what several of them share."""

import io
import json
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from betahat.assignment.plan import Assignment
from betahat.classroom.handins import File, Handin, plain_handins
from betahat.classroom.responses import latest_of
from betahat.classroom.roster import Roster, Student
from betahat.classroom.summary import Entry
from betahat.storage.tables import to_csv
from betahat.values.errors import BetahatError, suggest

Files = dict[str, bytes]


@dataclass
class Export:
    """The grades that may go to the LMS, and the folder that holds their reports."""

    assignment: Assignment
    entries: Sequence[Entry]
    roster: Roster
    folder: Path
    column: str | None = None  # the gradebook's column, where the title does not find it
    messages: list[str] = field(default_factory=list)

    def listed(self) -> list[tuple[Entry, Student]]:
        """The entries that are on the roster; the others are named in a message."""
        pairs = [(entry, self.roster.find([entry.student])) for entry in self.entries]
        if strangers := [entry.student for entry, student in pairs if not student]:
            self.messages.append(f"Not on the roster, so not in the import: {', '.join(strangers[:10])}.")
        return [(entry, student) for entry, student in pairs if student]

    def grade_column(self, suffix: str) -> int | None:
        """The roster's column for this assignment: its title, then what the LMS adds (`suffix`)."""
        titles = {
            re.sub(f"{suffix}$", "", title).strip(): j
            for j, title in enumerate(self.roster.header)
            if re.search(f"{suffix}$", title)
        }
        wanted = {
            name.casefold()
            for name in ([self.column] if self.column else [self.assignment.title, self.assignment.name])
        }
        found = next(
            (j for title, j in titles.items() if {title.casefold(), self.roster.header[j].casefold()} & wanted), None
        )
        if found is None and self.column and titles:
            raise BetahatError(f"The roster has no grade column {self.column}. {suggest(self.column, titles)}")
        return found

    def write(self, name: str, rows: Iterable[Sequence[str]], delimiter: str = ",") -> None:
        (self.folder / name).write_text(to_csv(rows, delimiter), "utf-8-sig", errors="replace")
        self.messages.append(f"Import {name} into the gradebook.")

    def zip(self, name: str, members: Mapping[str, str]) -> None:
        """`members` gives, for each name in the zip, the report that goes there."""
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for member, report in members.items():
                archive.writestr(zipfile.ZipInfo(member), (self.folder / report).read_bytes(), zipfile.ZIP_DEFLATED, 1)
        self.messages.append(f"Upload {name} as feedback files.")


class Item(NamedTuple):
    """One question, as an autograder shows it."""

    number: str
    name: str
    points: float
    max_points: float
    lines: list[str]
    is_secret: bool  # its true mark must wait until nobody can resubmit


@dataclass(frozen=True)
class Graded:
    score: float
    max_score: float
    lines: list[str]
    items: Sequence[Item] = ()
    is_unreadable: bool = False

    def text(self) -> list[str]:
        return [
            *self.lines,
            *(line for item in self.items for line in ("", item.name, *(f"  {line}" for line in item.lines))),
        ]


@dataclass(frozen=True)
class Autograder:
    package: Callable[[Files], bytes]  # from the files of the grader to what the instructor uploads
    submission: Callable[[Path], tuple[Handin, datetime | None]]  # with any extension that the platform knows of
    publish: Callable[[Path, Graded], None]
    can_hide: bool = False  # whether the platform can hold a mark back from the student
    next_steps: str = ""


@dataclass(frozen=True)
class System:
    name: str
    recognise: Callable[[list[File], Roster], list[Handin] | None] = lambda *_: None
    export: Callable[[Export], None] | None = None
    autograder: Autograder | None = None
    wants_text: bool = False  # its feedback upload needs plain text


def matched(
    files: list[File], pattern: re.Pattern[str]
) -> tuple[list[tuple[File, re.Match[str]]], list[Handin]] | None:
    """The files that bear a system's names, and the rest as plain hand-ins; None unless most do."""
    found = [(file, pattern.match(file.name)) for file in files]
    hits = [(file, match) for file, match in found if match]
    return (hits, plain_handins(file for file, match in found if not match)) if len(hits) * 2 > len(files) else None


def latest(attempts: Iterable[Handin]) -> list[Handin]:
    by_student: dict[str, list[Handin]] = {}
    for attempt in attempts:
        by_student.setdefault(attempt.id, []).append(attempt)
    return [latest_of(own) for own in by_student.values()]


def as_zip(files: Files) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def as_tar(files: Files) -> bytes:
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), 0o644
            archive.addfile(member, io.BytesIO(content))
    return out.getvalue()


# -I keeps a student's files, and the environment, off Python's path.
PYTHON = '"${BETAHAT_HOME:-/opt/betahat}/bin/python" -I'
OUR_FAULT = "The autograder failed. This is our fault and not a mark. Please tell your instructor."


def entry_script(root: str, grader_folder: str, failed: dict[str, object]) -> bytes:
    """For platforms that read results.json. The `failed` result is written first, and stands if we crash."""
    return f"""#!/usr/bin/env bash
root="${{AUTOGRADER_ROOT:-{root}}}"
mkdir -p "$root/results"
echo '{json.dumps(failed)}' > "$root/results/results.json"
{PYTHON} "$root/{grader_folder}/run.py" "$root" || true
""".encode()


def set_up_files(grader: Files) -> Files:
    """For platforms whose image the instructor builds: what installs our libraries in it."""
    dockerfile = (
        b"FROM python:3.12-slim\nRUN apt-get update && apt-get install -y make\n"
        b"COPY setup.sh requirements.txt /tmp/\nRUN bash /tmp/setup.sh\n"
    )
    return {
        "image/setup.sh": grader["setup.sh"],
        "image/requirements.txt": grader["requirements.txt"],
        "image/Dockerfile": dockerfile,
    }
