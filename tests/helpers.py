"""What the tests share: the real command, and short ways to write a spec and a class."""

import csv
import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path

import pytest

import betahat
from betahat.documents.html import html_blocks

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
SHIPPED = sorted((ROOT / "assignments").glob("*.yaml"))
COMMAND = [sys.executable, "-m", "betahat"]
RIGHT = {
    "b1": "0.04754",
    "b0": "7.033",
    "sales_20k": "7.983",
    "rse": "3.259",
    "se_b1": "0.002691",
    "t_b1": "17.67",
    "h_far": "0.04212",
    "h_near": "0.003100",
    "h_mean": "0.005",
    "asian_gap": "-18.69",
    "asian_mean": "512.3",
}


def run(*arguments, status=0, **options):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def spec(text, name="hw"):
    path = Path(f"{name}.yaml")
    text = textwrap.dedent(text)
    path.write_text(text if "title:" in text.split("problems")[0] else f"title: HW\n{text}", "utf-8")
    return path


def hand(extra=""):
    """The three founding tasks, copied so that a test may leave files beside them."""
    return spec((DATA / "hand.yaml").read_text("utf-8") + textwrap.dedent(extra), "hand")


def answers(given):
    return "".join(f"{name}:\n{text}\n" if "\n" in text else f"{name}: {text}\n" for name, text in given.items())


def first(count):
    """An answer file that scores `count`."""
    return answers(dict(list(RIGHT.items())[:count]))


def folder(files):
    path = Path(tempfile.mkdtemp(dir=".")).resolve()
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def saved(document):
    document.save(out := io.BytesIO())
    return out.getvalue()


def zipped(files, name="download.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in files.items():
            archive.writestr(member, content)
    return Path(name)


def grade(assignment, files, **options):
    source = folder(files) if isinstance(files, dict) else files
    return {row["student"]: row for row in betahat.grade(assignment, source, **({"out": "out"} | options)).results()}


def mark(assignment, *sheets):
    """The marks of each sheet of {id: text}; of the one sheet, if there is only one."""
    rows = grade(assignment, {f"s{i}.txt": answers(sheet) for i, sheet in enumerate(sheets)})
    marks = [rows[f"s{i}"]["answers"] for i in range(len(sheets))]
    return marks if len(sheets) > 1 else marks[0]


def expected(assignment):
    return {name: answer["expected"] for name, answer in mark(assignment, {}).items()}


def rows_of(path, delimiter=","):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").split("\n") if line]


def text_of_page(html):
    return "\n".join(block.text for block in html_blocks(html))


def program(*names):
    """A program that CI installs, and that a contributor may lack."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found and not os.environ.get("CI"):
        pytest.skip(f"{names[0]} is not installed")
    assert found
    return found
