"""Autolab's autograder. It tells the job nothing of the submitter, and applies its own late rule."""

import json
from datetime import datetime
from pathlib import Path

from betahat.classroom.handins import File, Handin
from betahat.lms.system import OUR_FAULT, PYTHON, Autograder, Files, Graded, System, as_tar, as_zip, set_up_files

HANDIN, PROBLEM = "answers.txt", "Score"


def package(grader: Files) -> bytes:
    failed = f"""printf '%s\\n' '{OUR_FAULT}' '{{"scores": {{}}}}'"""
    makefile = (
        "all:\n\t@mkdir -p grader && tar -xmf autograde.tar -C grader\n"
        f"\t@{PYTHON.replace('$', '$$')} grader/run.py . || {failed}\n"
    )
    return as_zip({"autograde-Makefile": makefile.encode(), "autograde.tar": as_tar(grader)} | set_up_files(grader))


def submission(root: Path) -> tuple[Handin, datetime | None]:
    return Handin((File(HANDIN, str(root / HANDIN)),), stem="student"), None


def publish(_: Path, graded: Graded) -> None:
    # Autolab reads the last line, which is always ours.
    print(*graded.text(), json.dumps({"scores": {PROBLEM: graded.score}}), sep="\n")


_NEXT = (
    "Upload its autograde-Makefile and autograde.tar, name the hand-in "
    f"{HANDIN} and the one problem {PROBLEM}, and build the image from image/."
)
SYSTEM = System("autolab", autograder=Autograder(package, submission, publish, next_steps=_NEXT))
