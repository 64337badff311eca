"""One student's result: who they are, which numbers are theirs, their marks, and what a person decided."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.assignment.variants import Keys, same_id
from betahat.classroom import lateness
from betahat.classroom.decisions import Decision, Decisions
from betahat.classroom.handins import Handin
from betahat.classroom.roster import Roster
from betahat.locating.gathering import read_sheet
from betahat.locating.labels import labels_of, spelled
from betahat.locating.sheet import Sheet
from betahat.marking.marks import Mark, Outcome, Verdict, review
from betahat.marking.paper import Paper
from betahat.values.version import VERSION

_PARTLY_DECIDED = "A person marked nearly this text before, and will look at it again."


@dataclass(frozen=True)
class Course:
    """All that marking needs, beside the hand-in."""

    keys: Keys
    roster: Roster = field(default_factory=Roster)
    decisions: Decisions = field(default_factory=dict)
    trusts_student_line: bool = True  # an autograder knows who is submitting, and does not


@dataclass
class Result:
    student: str
    name: str
    handin: Handin
    key: Key
    marks: dict[str, Mark]
    submission_hash: str
    problem: str = ""  # why the hand-in could not be read
    notes: list[str] = field(default_factory=list)  # for the student too
    flags: list[str] = field(default_factory=list)  # for the instructor alone
    decided: dict[str, tuple[Decision, Mark]] = field(default_factory=dict)  # with the automatic mark
    late_share: float = 0
    is_excused: bool = False

    @property
    def earned(self) -> float:
        return round(sum(mark.points for mark in self.marks.values()), 2)

    @property
    def late_penalty(self) -> float:
        return round(self.earned * self.late_share, 2) if self.late_share else 0

    @property
    def score(self) -> float:
        return round(self.earned - self.late_penalty, 2)

    @property
    def pending(self) -> int:
        return sum(mark.outcome.verdict is Verdict.REVIEW for mark in self.marks.values())

    def as_line(self) -> str:
        assignment, handin = self.key.assignment, self.handin
        return json.dumps(
            {
                "student": self.student,
                "score": self.score,
                "max_score": assignment.max_score,
                "provisional": bool(self.pending),
                "earned": self.earned,
                "late_penalty": self.late_penalty,
                "excused": self.is_excused,
                "name": self.name,
                "lms_id": handin.id,
                "submitted": handin.time and handin.time.isoformat(),
                "files": [file.name for file in handin.files],
                "problem": self.problem or None,
                "notes": [*self.notes, *self.flags],
                "variant": self.key.variant or None,
                "submission_hash": self.submission_hash,
                "spec_hash": assignment.digest,
                "version": VERSION,
                "answers": {name: self._answer(question) for name, question in assignment.questions.items()},
            },
            check_circular=False,
        )

    def _answer(self, question: Question) -> dict[str, Any]:
        outcome, points, typed, read, expected = self.marks[question.id]
        answer = {
            "verdict": outcome.verdict,
            "points": points,
            "max_points": question.points,
            "typed": typed,
            "read": read,
            "expected": expected,
            "mistake": outcome.mistake,
            "feedback": outcome.feedback,
            "rule": outcome.rule,
        }
        if outcome.verdict is Verdict.REVIEW:
            suggested = outcome.suggested
            answer["suggested"] = suggested and {
                "verdict": suggested.verdict,
                "points": round(suggested.share * question.points, 4),
            }
        if outcome.parts:
            answer["parts"] = {part.name: part.status for part in outcome.parts}
        if question.id in self.decided:
            decision, automatic = self.decided[question.id]
            answer["decided"] = {"by": decision.by, "when": decision.when, "over": automatic.outcome.verdict}
        return answer


def mark_handin(course: Course, handin: Handin, extension: datetime | None = None) -> Result:
    keys, assignment = course.keys, course.keys.assignment
    documents, submission_hash = handin.open()
    sheet = read_sheet(documents, labels_of(assignment.shapes))
    declared, flags = sheet.stamps.get("student", ""), list[str]()
    by_lms = [label for label in (handin.id, *handin.aliases) if label]
    sheet.strays += handin.strays
    # A form collects the email itself, while the student types the id.
    by_trust = sorted(by_lms, key=lambda label: "@" not in label)
    listed = course.roster.find([*by_trust, handin.name] if by_lms else [declared, handin.stem])
    student = listed.id if listed else handin.id or declared or handin.stem
    names = [student, *by_lms, *(listed.aliases if listed else ())]
    if course.roster.students and not listed:
        flags.append("Not on the roster.")
    for label in [*by_lms, declared] if by_lms else [handin.stem]:
        if listed and (other := course.roster.find([label])) and other is not listed:
            flags.append(f"This also bears the id of another student, {other.id}.")

    # With no roster, an LMS's own id means nothing to students, and the id that they typed is all there is.
    is_theirs = not by_lms or (course.trusts_student_line and not listed)
    typed_id = (
        [declared] if declared and ((is_theirs and not listed) or same_id(declared) in map(same_id, names)) else []
    )
    variant, doubt = _variant(keys, [*typed_id, *names, *handin.partners], sheet)
    stamp = sheet.stamps.get("assignment", "")
    if stamp and " " not in stamp and spelled(stamp) not in (spelled(assignment.name), spelled(assignment.title)):
        doubt = f"The file says that it is for another assignment, {stamp[:60]}."
    paper = Paper(sheet, keys.of_variant(variant), doubt)

    result = Result(
        student, listed.name if listed else handin.name, handin, paper.key, paper.marks, submission_hash, sheet.problem
    )
    result.notes = [*handin.notes, *sheet.notes, *filter(None, [doubt])]
    result.flags = flags
    result.is_excused = bool(assignment.deadline.excused & {name.casefold() for name in names})
    result.late_share, late = lateness.penalty(assignment.deadline, names, handin.time, extension)
    if late:
        result.notes.append(late)
    elif handin.marked_late and not handin.time:
        result.flags.append("The LMS calls this late, but its download gives no time, so no penalty is applied.")
    if course.decisions:
        _apply_decisions(result, course.decisions, names, sheet)
    return result


def _variant(keys: Keys, names: list[str], sheet: Sheet) -> tuple[str, str]:
    """The student's own variant, and a doubt if the file is stamped with another."""
    if not keys.assignment.varies:
        return "", ""
    own = [keys.variant_of(name) for name in (*names, *(name.partition("@")[0] for name in names))]
    stamped = same_id(sheet.stamps.get("variant", ""))
    if stamped in own:
        return stamped, ""
    variant = next((variant for variant in own if variant in keys.issued), own[0])
    if stamped:
        return variant, "The file is stamped with other numbers than this student's own."
    if keys.issued and variant not in keys.issued:
        return variant, "No handout was issued under this id, so we cannot be sure which numbers were used."
    return variant, ""


def _apply_decisions(result: Result, decisions: Decisions, names: list[str], sheet: Sheet) -> None:
    for name, question in result.key.assignment.questions.items():
        mark = result.marks[name]
        made = [
            decision
            for student in dict.fromkeys(map(str.lower, names))
            for decision in decisions.get((student, name), ())
        ]
        if not made:
            continue
        texts = [mark.typed, *(passage.with_prompt for passage in sheet.answers.get(name, ()) if passage.with_prompt)]
        holding = [one for one in made if any(one.holds_for(text, result.submission_hash) for text in texts)]
        if not holding:
            result.flags.append(f"The answer to {name} has changed, so the decision on it no longer holds.")
            if any(map(made[-1].overlaps, texts)) and made[-1].points_of(question.points) != mark.points:
                result.marks[name] = mark._replace(outcome=review("doubt", _PARTLY_DECIDED, mark.outcome), points=0)
            continue
        decision = holding[-1]
        if rivals := {
            other.by for other in holding if other.by != decision.by and other.points_of(1) != decision.points_of(1)
        }:
            result.flags.append(
                f"{decision.by} and {', '.join(sorted(rivals))} decided {name} differently. The later decision stands."
            )
        points = min(decision.points_of(question.points), question.points)
        verdict = Verdict.CORRECT if points == question.points else Verdict.PARTIAL if points else Verdict.WRONG
        outcome = Outcome(verdict, points / (question.points or 1), "decision", decision.comment)
        result.marks[name], result.decided[name] = mark._replace(outcome=outcome, points=points), (decision, mark)
