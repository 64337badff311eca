"""The roster ties ids, emails and names to one student. Ids are text: 007 stays 007."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from betahat.locating.labels import spelled
from betahat.storage import tables
from betahat.storage.text import decode, read_bytes
from betahat.values.errors import BetahatError

# In the order in which one is taken as the student's id.
_IDS = [
    "studentid",
    "studentnumber",
    "sisuserid",
    "sisid",
    "idnumber",
    "orgdefinedid",
    "sid",
    "id",
    "userid",
    "username",
    "sisloginid",
    "netid",
    "login",
]
_IDS += ["email", "emailaddress", "emailadresse", "identifier"]
_FIRST, _LAST = ("firstname", "givenname", "vorname"), ("lastname", "surname", "familyname", "nachname")
_FULL = ("name", "fullname", "studentname", "student", "vollständigername")
_NOT_STUDENTS = re.compile(r"(?i)points possible|manual posting|muted|student, test|test student")


class Student(NamedTuple):
    id: str
    name: str
    aliases: tuple[str, ...]
    row: int  # in the roster's table


def identity_columns(header: list[str]) -> tuple[list[int], list[int]]:
    """The columns that hold ids, the best first, and those that make up the name."""
    titles = [re.sub(r"^your", "", spelled(title)) for title in header]
    ids = [titles.index(title) for title in _IDS if title in titles]
    halves = [titles.index(title) for half in (_FIRST, _LAST) for title in half if title in titles]
    full = [titles.index(title) for title in _FULL if title in titles][:1]
    # Canvas's Student column holds names; anywhere else it holds ids.
    if "student" in titles and "id" not in titles and "studentid" not in titles:
        return [titles.index("student"), *ids], halves or [j for j in full if titles[j] != "student"]
    return ids, halves if len(halves) == 2 else full or halves


def _name_key(name: str) -> str:
    letters = "".join(
        char for char in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(char)
    )
    return " ".join(sorted(re.findall(r"[^\W_]+", letters)))


def _bare(cell: str) -> str:
    """Brightspace writes #0012345, and Moodle writes Participant 7301 in the teacher's language."""
    return re.sub(r"^#|^'|^(?:Participant |\w+/in)(?=\d+$)", "", cell)


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()  # the table itself, which some LMSs want back with grades filled in
    header_row: int = 0
    delimiter: str = ","

    @cached_property
    def header(self) -> tuple[str, ...]:
        return self.rows[self.header_row] if self.rows else ()

    @cached_property
    def _by_key(self) -> dict[str, Student | None]:
        found: dict[str, Student | None] = {}
        for student in self.students:
            keys = {
                *(alias.casefold() for alias in student.aliases),
                *(alias.casefold().partition("@")[0] for alias in student.aliases),
            }
            for key in {*keys, f"name:{_name_key(student.name)}"} - {"", "name:"}:
                found[key] = None if key in found else student  # namesakes match nobody
        return found | {student.id.casefold(): student for student in self.students}

    def find(self, labels: Iterable[str]) -> Student | None:
        keys = [label.strip().casefold() for label in labels if label] if self.students else []
        by_id = next((found for key in keys if (found := self._by_key.get(key))), None)
        return by_id or next((found for key in keys if (found := self._by_key.get(f"name:{_name_key(key)}"))), None)

    def column(self, *titles: str) -> int | None:
        wanted = [spelled(title) for title in titles]
        return next((j for j, title in enumerate(self.header) if spelled(title) in wanted), None)


def read_roster(path: Path | None) -> Roster:
    if path is None:
        return Roster()
    rows = tables.read_rows(path)
    start = max(range(min(len(rows), 20)), key=lambda place: sum(map(len, identity_columns(rows[place]))), default=0)
    ids, names = identity_columns(rows[start]) if rows else ([], [])
    if not ids:
        raise BetahatError(f"{path} has no column of ids. Call one “Student ID”, “Username” or “Email”.")
    students: dict[str, Student] = {}
    for place, short in enumerate(rows[start + 1 :], start + 1):
        row = short + [""] * len(rows[start])
        aliases, name = tuple(_bare(row[j]) for j in ids if row[j]), " ".join(row[j] for j in names).strip()
        is_note = len(ids + names) > 1 and sum(map(bool, short)) == 1 and " " in "".join(short)
        if not aliases or short == rows[start] or _NOT_STUDENTS.fullmatch(name) or is_note:
            continue
        twin = students.setdefault(aliases[0].casefold(), Student(aliases[0], name, aliases, place))
        if (twin.name, twin.aliases) != (name, aliases):
            raise BetahatError(
                f"{path}:{place + 1}: the id {aliases[0]} is also on line {twin.row + 1}. Give each student their own."
            )
    if not students:
        raise BetahatError(f"{path} lists no students. Export the roster again.")
    delimiter = "," if path.suffix.lower() in (".xlsx", ".ods") else tables.separator(decode(read_bytes(path)))
    return Roster(tuple(students.values()), tuple(map(tuple, rows)), start, delimiter)
