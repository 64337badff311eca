"""Gradescope: its export, and its autograder."""

import json
import re
from datetime import datetime
from pathlib import Path
from typing import Any

from betahat.classroom.handins import File, Handin, files_in
from betahat.classroom.roster import Roster
from betahat.lms.system import OUR_FAULT, Autograder, Files, Graded, System, as_zip, entry_script
from betahat.storage import times
from betahat.storage.text import decode
from betahat.values import limits

_METADATA = "submission_metadata.yml"


def _whose(user: dict[str, Any]) -> list[str]:
    return [str(user[field]) for field in ("sid", "email") if user.get(field)]


def recognise(files: list[File], _: Roster) -> list[Handin] | None:
    metadata = next((file for file in files if file.name == _METADATA), None)
    if metadata is None:
        return None
    from betahat.storage import yaml_text

    folders: dict[str, list[File]] = {}
    for file in files:
        folders.setdefault(file.name.partition("/")[0], []).append(file)
    handins = []
    # One submission at a time, without earlier results, which are most of the file and not always valid YAML.
    for block in re.split(r"(?m)^(?=[^\s.#-])", decode(metadata.read(limits.TABLE_BYTES)))[1:]:
        wanted = "".join(re.findall(r"(?m)^  :(?:submitters|created_at):.*\n(?:  [ -].*\n)*", f"{block}\n"))
        folder, about = block.partition(":")[0], yaml_text.load(_METADATA, wanted).content or {}
        users = [{field.lstrip(":"): value for field, value in user.items()} for user in about.get(":submitters") or ()]
        time = times.read_time(about[":created_at"], None) if ":created_at" in about else None
        notes = (f"A group submission of {len(users)} students.",) * (len(users) > 1)
        own, group = tuple(folders.pop(folder, ())), [name for user in users for name in _whose(user)]
        for user in users or [{}]:
            who = _whose(user) or [folder]
            handins.append(
                Handin(
                    own,
                    who[0],
                    name=user.get("name") or "",
                    aliases=tuple(who[1:]),
                    partners=tuple(group),
                    time=time,
                    notes=notes,
                )
            )
    return handins + [Handin(tuple(own), stem=folder) for folder, own in folders.items() if folder != _METADATA]


def package(grader: Files) -> bytes:
    # A hidden test hides the total, so a failure of ours is not shown as a zero.
    tests = [{"name": "The autograder failed", "score": 0, "visibility": "hidden"}]
    entry = entry_script("/autograder", "source", {"score": 0, "output": OUR_FAULT, "tests": tests})
    return as_zip(grader | {"run_autograder": entry})


def submission(root: Path) -> tuple[Handin, datetime | None]:
    path = root / "submission_metadata.json"
    about = json.loads(path.read_bytes()) if path.exists() else {}
    users, due = about.get("users") or [], (about.get("assignment") or {}).get("due_date")
    who = [name for user in users for name in _whose(user)]
    own_dates = [date for user in users if (date := (user.get("assignment") or {}).get("due_date")) and date != due]
    time = times.read_time(about["created_at"], None) if about.get("created_at") else None
    handin = Handin(
        tuple(files_in(root / "submission")), who[0] if who else "", "test run", aliases=tuple(who[1:]), time=time
    )
    return handin, max((times.read_time(date, None) for date in own_dates), default=None)


def publish(root: Path, graded: Graded) -> None:
    tests = [
        {
            "number": item.number,
            "name": item.name,
            "score": item.points,
            "max_score": item.max_points,
            "output": "\n".join(item.lines),
            "output_format": "text",
            "visibility": "after_published" if item.is_secret else "visible",
        }
        for item in graded.items
    ]
    result = {
        "score": graded.score,
        "output": "\n".join(graded.lines),
        "output_format": "text",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    (root / "results" / "results.json").write_text(json.dumps(result), "utf-8")


SYSTEM = System(
    "gradescope",
    recognise,
    autograder=Autograder(package, submission, publish, True, "Upload it under Configure Autograder."),
)
