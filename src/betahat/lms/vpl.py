"""Moodle's Virtual Programming Lab. It names the submitter but gives no time, so Moodle's own deadline applies."""

import os
import re
from datetime import datetime
from pathlib import Path

from betahat.classroom.handins import File, Handin
from betahat.lms.system import OUR_FAULT, PYTHON, Autograder, Files, Graded, System, as_tar, as_zip, set_up_files


def package(grader: Files) -> bytes:
    # Marking happens now, while VPL still has the instructor's files; vpl_execution only prints the outcome.
    entry = f"""#!/usr/bin/env bash
set -a
. ./vpl_environment.sh
grader=$(mktemp -d)
outcome=$(tar -xmf betahat.tar -C "$grader" && {PYTHON} "$grader/run.py" .) || outcome='Comment :=>>{OUR_FAULT}'
rm -rf "$grader"
printf '#!/usr/bin/env bash\\nprintf "%%s\\\\n" %q\\n' "$outcome" > vpl_execution
chmod +x vpl_execution
"""
    return as_zip({"vpl_evaluate.sh": entry.encode(), "betahat.tar": as_tar(grader)} | set_up_files(grader))


def submission(root: Path) -> tuple[Handin, datetime | None]:
    names = [
        name for variable, name in sorted(os.environ.items()) if re.fullmatch(r"VPL_SUBFILE\d+", variable) and name
    ]
    who = [os.environ[variable] for variable in ("MOODLE_USER_EMAIL", "MOODLE_USER_ID") if os.environ.get(variable)]
    return Handin(
        tuple(File(name, str(root / name)) for name in names), who[0] if who else "", "group", aliases=tuple(who[1:])
    ), None


def publish(_: Path, graded: Graded) -> None:
    low, high = float(os.environ.get("VPL_GRADEMIN", 0)), float(os.environ.get("VPL_GRADEMAX", graded.max_score))
    # Each line starts with our own marker and a space, so no text can be a grade, a heading or the end of a block.
    for line in graded.text():
        print("Comment :=>> " + re.sub(r":=>>|<\|--|--\|>", lambda marker: " ".join(marker[0]), line))
    if not graded.is_unreadable:
        print(f"Grade :=>> {round(low + (high - low) * graded.score / (graded.max_score or 1), 2):g}")


_NEXT = "Add its vpl_evaluate.sh and betahat.tar as execution files, and run image/setup.sh on the jail server."
SYSTEM = System("vpl", autograder=Autograder(package, submission, publish, next_steps=_NEXT))
