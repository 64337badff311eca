"""The instructor's reference solution, run as a second opinion on the key."""

import io
import math
import runpy
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from betahat.assignment.givens import BY_TERM
from betahat.assignment.key import Key
from betahat.assignment.plan import Given, Problem, Rows
from betahat.jobs.solving import as_typed
from betahat.locating.sheet import Sheet
from betahat.marking.marks import Verdict
from betahat.marking.paper import Paper
from betahat.storage.tables import to_csv
from betahat.values.errors import BetahatError
from betahat.values.kinds import INTERCEPT, MADE_OF_NUMBERS, Kind, numbers_in

Solver = Callable[[list[dict[str, Any]]], dict[str, Any]]
_AGREE = 1e-6


def path_of(spec: Path) -> Path | None:
    candidates = (spec.resolve().parent.parent / "reference_solutions" / f"{spec.stem}.py", spec.with_suffix(".py"))
    return next((path for path in candidates if path.is_file()), None)


def load_solver(path: Path) -> Solver:
    try:
        solver: Solver = runpy.run_path(str(path))["solve"]
    except Exception as error:
        raise BetahatError(f"{path} must define solve(problems), and could not be loaded: {error!r}") from error
    return solver


def _frame(key: Key, rows: Rows) -> Any:
    import pandas

    dataset = key.assignment.datasets[rows.dataset]
    lines = ([column[row] for column in dataset.texts.values()] for row in key.rows(rows) or range(dataset.size))
    as_text = {name: str for name in dataset.texts if name not in dataset.numbers}
    text = io.StringIO(to_csv([list(dataset.texts), *lines]))
    return pandas.read_csv(text, dtype=as_text, keep_default_na=False, na_values=[""])


def _given(givens: Iterable[Given], key: Key) -> dict[str, Any]:
    plural, found = {name: many for many, name in BY_TERM.items()}, dict[str, Any]()
    for given in givens:
        if given.entry is None:
            found[given.name] = key[given.fact]
        elif given.name in ("x", "y"):
            found.setdefault(given.name, []).append(key[given.fact])
        else:
            found.setdefault(plural.get(given.name, given.name), {})[given.entry] = key[given.fact]
    return found


def _inputs(problem: Problem, key: Key) -> dict[str, Any]:
    test = next((question.ask.test for question in problem.questions if question.ask and question.ask.test), None)
    return {
        "data": _frame(key, problem.rows) if problem.rows else None,
        "test": _frame(key, Rows(test, None)) if test else None,
        "given": _given(problem.givens, key),
        "question_given": {name: _given(own, key) for name, own in problem.own_givens.items()},
    }


def _plain(value: Any) -> Any:
    """NumPy's and pandas' values as Python's."""
    if hasattr(value, "items"):
        return {INTERCEPT if name == "Intercept" else name: _plain(item) for name, item in value.items()}
    value = value.tolist() if hasattr(value, "tolist") else value
    return [_plain(item) for item in value] if isinstance(value, list | tuple | set) else value


def disagreements(solver: Solver, key: Key) -> Iterator[tuple[str, str | None]]:
    """Each question on which the reference solution does not earn the point, with why; None where it is silent."""
    try:
        values = {
            name: _plain(value)
            for name, value in solver([_inputs(problem, key) for problem in key.assignment.problems]).items()
        }
    except Exception as error:
        raise BetahatError(f"The reference solution failed: {error!r}") from error
    questions = key.assignment.questions
    yield from (
        (name, "the reference solution answers it, but there is no such question")
        for name in values
        if name not in questions
    )
    for name, value in values.items():
        if name in questions and questions[name].kind is Kind.INTERVAL and isinstance(value, dict):
            values[name] = list(value.values())
    typed = {name: as_typed(value, questions[name], 12) for name, value in values.items() if name in questions}
    paper = Paper(Sheet.of(typed), key)
    for name, mark in paper.marks.items():
        question = questions[name]
        if question.kind is Kind.MANUAL:
            continue
        if name not in values:
            yield name, None
            continue
        is_numeric = question.kind in MADE_OF_NUMBERS and mark.outcome.rule != "convention"
        pairs = (
            zip(numbers_in(mark.read), numbers_in(mark.expected), strict=False)
            if is_numeric and mark.read is not None
            else ()
        )
        # Rounding is for students. Two exact solutions must agree closely.
        if mark.outcome.verdict is not Verdict.CORRECT or not all(
            isinstance(a, str) or math.isclose(a, b, rel_tol=_AGREE, abs_tol=1e-12) for a, b in pairs
        ):
            yield (
                name,
                (
                    f"the reference solution gives “{typed[name]}”, "
                    f"and the key is {as_typed(mark.expected, question, 8)}. {mark.outcome.feedback}"
                ).strip(),
            )
