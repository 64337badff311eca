import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, mark, spec

ROWS = [
    "values",
    "storage",
    "expressions",
    "models",
    "catalogue fitting",
    "documents",
    "locating",
    "assignment answers",
    "marking",
    "classroom",
    "reports",
    "lms",
    "jobs",
    "cli",
]
HEIGHT = {package: height for height, row in enumerate(ROWS) for package in row.split()}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom | ast.Import):
            yield from [node.module] if isinstance(node, ast.ImportFrom) else (alias.name for alias in node.names)


@pytest.mark.parametrize("package", HEIGHT)
def test_a_package_imports_only_from_rows_below_it(package):
    modules = [module.split(".") for path in (ROOT / "src/betahat" / package).rglob("*.py") for module in imports(path)]
    ours = {parts[1] for parts in modules if parts[0] == "betahat" and len(parts) > 1} - {package}
    assert all(HEIGHT[other] < HEIGHT[package] for other in ours)
    assert any(parts[0] == "statsmodels" for parts in modules) == (package == "fitting")


def test_the_built_wheel_runs_the_demo_outside_the_checkout():
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", "site", ROOT],
        check=True,
        capture_output=True,
    )
    code = (
        "import betahat; betahat.new('w', like='simulations'); print(betahat.__file__, "
        "len(betahat.demo().students), betahat.verify('assignments/w.yaml').has_faults)"
    )
    said = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONPATH": "site"}, text=True)
    assert said.split()[-2:] == ["35", "False"]
    assert said.startswith(str(Path("site").resolve()))


def test_the_readmes_answers_are_marked_as_it_says():
    text = (ROOT / "README.md").read_text("utf-8")
    sheet = dict(line.split(": ", 1) for line in re.search(r"(?s)```text\n(.*?)\n```", text)[1].split("\n"))
    marks = mark(spec(re.search(r"(?s)```yaml\n(.*?)```", text)[1]), sheet)
    assert [answer["verdict"] for answer in marks.values()] == ["wrong", "carried"]


def test_links_in_the_docs_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text("utf-8"))]
    assert len(links) > 15
    assert [link for page, link in links if not (page.parent / link).exists()] == []
