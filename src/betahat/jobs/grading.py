"""`grade`: hand-ins in; reports, grades and the LMS's own files out."""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from betahat.assignment.loading import load
from betahat.assignment.variants import same_id
from betahat.classroom import batch, changes, decisions, likeness
from betahat.classroom.changes import Change
from betahat.classroom.handins import Handin, files_in
from betahat.classroom.responses import table_handins
from betahat.classroom.results import Course, mark_handin
from betahat.classroom.roster import Student, read_roster
from betahat.classroom.summary import Entry, entry_of
from betahat.lms.system import Export, System
from betahat.lms.systems import SYSTEMS, recognise
from betahat.reports import class_page, feedback, feedback_text
from betahat.storage import tables
from betahat.storage.writing import BOOKKEEPING, safe_name, staged, write_whole
from betahat.values.errors import BetahatError, suggest

RESULTS = "results.jsonl"
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Grading:
    """What a run of `grade` did."""

    folder: Path
    max_score: float
    students: Sequence[Entry]
    missing: Sequence[Student]  # on the roster, with nothing handed in
    changes: Sequence[Change]  # since the last run into this folder
    system: str | None = None  # the LMS whose download it was
    messages: Sequence[str] = field(default_factory=list)

    @property
    def pending(self) -> int:
        return sum(entry.pending for entry in self.students)

    def results(self) -> Iterator[dict[str, Any]]:
        """The lines of results.jsonl, one at a time."""
        return changes.read_results(self.folder / RESULTS)


@dataclass(frozen=True)
class _Marker:
    """The whole of one student's work, so that a worker sends back little."""

    course: Course
    pages: Path
    level: str
    wants_text: bool

    def __call__(self, handin: Handin) -> tuple[Entry, bytes]:
        result = mark_handin(self.course, handin)
        name = safe_name(result.student)
        (self.pages / f"{name}.html").write_bytes(feedback.page(result, self.level).encode("utf-8", "replace"))
        if self.wants_text:
            (self.pages / f"{name}.txt").write_bytes(feedback_text.text(result, self.level).encode("utf-8", "replace"))
        return entry_of(result), result.as_line().encode()


def grade(
    assignment: str | Path,
    submissions: str | Path,
    *,
    out: str | Path | None = None,
    roster: str | Path | None = None,
    feedback_level: str | None = None,
    lms: str | None = None,
    column: str | None = None,
    provisional: bool = False,
    workers: int | None = None if batch.CAN_FORK else 1,
    progress: Progress | None = None,
) -> Grading:
    """Grade a file, a folder, an LMS download or a table of responses, and write the reports.

    With `workers=None` every core is used where it pays. On macOS and Windows that needs the usual
    `if __name__ == "__main__":` around the call, so there the default is 1.
    """
    spec, source = Path(assignment), Path(submissions)
    course = Course(load(spec), read_roster(Path(roster) if roster else None), decisions.read(spec))
    plan = course.keys.assignment
    folder, level = Path(out) if out else Path("reports", plan.name), feedback_level or plan.feedback
    for value, known in ((level, ("score", "hints", "full")), (lms, [name for name, s in SYSTEMS.items() if s.export])):
        if value and value not in known:
            raise BetahatError(f"{value} is not known. {suggest(value, known)}")
    if source.is_dir() and folder.resolve() == source.resolve():
        raise BetahatError("The reports would go among the submissions. Choose another --out.")
    system, handins = _handins(source, course)
    target = SYSTEMS[lms] if lms else system

    with staged(folder) as stage, tempfile.TemporaryFile(dir=stage.parent) as lines:
        (stage / "students").mkdir()
        marker = _Marker(course, stage / "students", level, bool(target and target.wants_text))
        count = workers or batch.worker_count(handins, fits_each=not course.keys.saved)
        marked = _mark_all(marker, handins, count, lines, progress)
        entries = _write_results(
            marked, likeness.fits_of_others(plan, [entry for entry, _ in marked]), lines, stage / RESULTS
        )
        present = {same_id(entry.student) for entry in entries}
        missing = [student for student in course.roster.students if same_id(student.id) not in present]
        changed = changes.changes(folder / RESULTS, plan, entries, set(course.decisions))
        (stage / "index.html").write_bytes(class_page.page(plan, entries, missing, changed).encode("utf-8", "replace"))
        (stage / "grades.csv").write_bytes(
            tables.to_csv(class_page.grade_rows(plan, entries, missing)).encode("utf-8-sig", "replace")
        )
        messages = _export(target, Export(plan, entries, course.roster, stage, column), provisional)
        messages += _stray_decisions(course, entries)
        messages += [
            f"No question was matched to {stray}. Put the question's id in its title." for stray in handins[0].strays
        ]
        call = {
            "assignment": str(spec.resolve()),
            "submissions": str(source.resolve()),
            "roster": roster and str(Path(roster).resolve()),
        }
        call |= {"feedback_level": feedback_level, "lms": lms, "column": column}
        write_whole(folder / BOOKKEEPING / "call.json", json.dumps(call | {"provisional": provisional}))
    return Grading(folder, plan.max_score, entries, missing, changed, system.name if system else None, messages)


def last_call(folder: Path) -> dict[str, Any]:
    """The arguments of the run that wrote a folder of reports."""
    try:
        call: dict[str, Any] = json.loads((folder / BOOKKEEPING / "call.json").read_bytes())
        (folder / RESULTS).stat()
    except (OSError, ValueError) as error:
        raise BetahatError(f"{folder} holds no finished run. Run `betahat grade` first.") from error
    return call


def _handins(source: Path, course: Course) -> tuple[System | None, list[Handin]]:
    files = files_in(source)
    if not files:
        raise BetahatError(f"{source} holds no files. Give the folder or zip that has the answer files.")
    only = Path(files[0].path) if len(files) == 1 and files[0].name.lower().endswith(tables.TABLES) else None
    if (
        only
        and files[0].member is None
        and not only.is_symlink()
        and (rows := table_handins(only, course.keys.assignment))
    ):
        return None, rows
    return recognise(files, course.roster)


def _mark_all(
    marker: _Marker, handins: list[Handin], workers: int, lines: IO[bytes], progress: Progress | None
) -> list[tuple[Entry, int]]:
    """Each student's entry, with the place of their line in `lines`, in order of id."""
    marked: dict[str, tuple[Entry, int]] = {}
    sources: dict[str, list[Handin]] = {}

    def keep(entry: Entry, line: bytes) -> None:
        marked[same_id(entry.student)] = entry, lines.tell()
        lines.write(line + b"\n")

    # Who a file is from is known only once it is read, so the rare twins are marked again together.
    for done, (handin, (entry, line)) in enumerate(zip(handins, batch.run(marker, handins, workers), strict=True), 1):
        name = same_id(entry.student)
        sources.setdefault(name, []).append(handin)
        for twin in (entry, marked[name][0]) if name in marked else ():
            for suffix in ("html", "txt"):
                (marker.pages / f"{safe_name(twin.student)}.{suffix}").unlink(missing_ok=True)
        keep(entry, line)
        if progress:
            progress(done, len(handins))
    for name, own in sources.items():
        if len(own) > 1:
            keep(*marker(batch.joined(own, marked[name][0].student)))
    return [marked[name] for name in sorted(marked)]


def _write_results(marked: list[tuple[Entry, int]], flags: dict[str, str], lines: IO[bytes], path: Path) -> list[Entry]:
    entries = []
    with path.open("wb") as results:
        for entry, place in marked:
            lines.seek(place)
            line = lines.readline()
            if entry.student in flags:
                entry = entry._replace(notes=(*entry.notes, flags[entry.student]))
                record = json.loads(line)
                line = json.dumps(record | {"notes": [*record["notes"], flags[entry.student]]}).encode() + b"\n"
            results.write(line)
            entries.append(entry)
    return entries


def _export(system: System | None, export: Export, provisional: bool) -> list[str]:
    if not system or not system.export:
        return []
    everyone = export.entries
    export.entries = [entry for entry in everyone if provisional or not entry.pending or entry.is_excused]
    system.export(export)
    if left_out := len(everyone) - len(export.entries):
        export.messages.append(
            f"Provisional totals left out of these files: {left_out}. Review them, or add --provisional."
        )
    return export.messages


def _stray_decisions(course: Course, entries: Sequence[Entry]) -> list[str]:
    students = {same_id(name) for entry in entries for name in (entry.student, entry.lms_id)}
    questions = course.keys.assignment.questions
    stray = [
        f"{s} {q}"
        for s, q in course.decisions
        if q not in questions or (s not in students and not course.roster.find([s]))
    ]
    return (
        [f"Decisions that match no student or question here: {', '.join(stray[:5])}{', …' * (len(stray) > 5)}."]
        if stray
        else []
    )
