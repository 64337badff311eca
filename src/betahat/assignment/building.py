"""A spec file as an assignment."""

import re
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from betahat.assignment import data
from betahat.assignment.plan import Assignment, Deadline, Problem, Rows
from betahat.assignment.problems import ProblemBuilder, Workshop
from betahat.assignment.setting import Setting, read_variables, under
from betahat.assignment.spec import Late, ProblemSpec, Spec, VariableSpec
from betahat.assignment.spec_file import read_spec
from betahat.models.dataset import Dataset
from betahat.storage import times
from betahat.storage.text import read_bytes
from betahat.storage.writing import digest
from betahat.storage.yaml_text import Document
from betahat.values.errors import BetahatError, SpecError, suggest
from betahat.values.ids import folded


def build(document: Document, path: Path) -> tuple[Assignment, dict[str, str]]:
    """The assignment, and the hash of each data file that it names."""
    spec = read_spec(document)
    datasets: dict[str, Dataset] = {}
    bundled: dict[str, dict[str, VariableSpec]] = {}
    files: dict[str, str] = {}

    def dataset(name: str) -> Dataset:
        if name not in datasets:
            file, notes = data.locate(name, path), data.notes_on(name)
            if not notes:
                files[name] = digest(read_bytes(file))
            datasets[name] = data.read_dataset(name, file, [int(row) for row in notes.get("skipped_row_names", ())])
            bundled[name] = {column: VariableSpec(**about) for column, about in notes.get("variables", {}).items()}
        return datasets[name]

    shop, problems = Workshop(spec, dataset), []
    for place, problem in enumerate(spec.problems):
        try:
            problems.append(_problem(shop, place + 1, problem, bundled))
        except SpecError as error:
            where = ("problems", place, *error.where)
            inherited = error.where[:1] and where[:3] not in document.places and error.where[:1] in document.places
            raise document.error(error.where if inherited else where, error.cause, error.fix) from error
    try:
        _check_variables(spec, problems, datasets)
        assignment = Assignment(
            name=path.stem,
            title=spec.title,
            prompt=spec.prompt or "",
            problems=tuple(problems),
            sources=shop.sources,
            datasets=datasets,
            pool=spec.variants,
            seed=spec.seed,
            feedback=spec.feedback,
            deadline=_deadline(spec),
            digest=digest(document.text + "".join(files.values())),
        )
        if spec.variants and not assignment.varies:
            raise SpecError("there is nothing to vary.", "Add `sample`, or draw a given from a range.", ("variants",))
    except SpecError as error:
        raise document.error(error.where, error.cause, error.fix) from error
    return assignment, files


def _problem(shop: Workshop, number: int, spec: ProblemSpec, bundled: dict[str, dict[str, VariableSpec]]) -> Problem:
    name, sample = spec.data or shop.spec.data, spec.sample or shop.spec.sample
    dataset: Dataset | None = under("data", lambda: shop.dataset(name or "")) if name else None
    response = re.findall(r"[\w.]+", (spec.model or "").partition("~")[0])[-1:]
    if dataset and not spec.data and isinstance(spec.given, dict) and response and response[0] not in dataset.texts:
        name, dataset = None, None  # a problem by hand, about something other than the assignment's data
    if spec.sample and not dataset:
        raise SpecError("there are no data to sample from.", "Add `data`.", ("sample",))
    if dataset and sample and sample >= dataset.size:
        raise SpecError(f"the data have only {dataset.size} rows.", "Take a smaller sample, or none.", ("sample",))
    variables = read_variables([bundled.get(name or "", {}), shop.spec.variables, spec.variables], dataset)
    return ProblemBuilder(shop, number, spec, Setting(dataset, variables), Rows(name, sample) if name else None).build()


def _check_variables(spec: Spec, problems: list[Problem], datasets: dict[str, Dataset]) -> None:
    def columns(problem: Problem) -> list[str]:
        modelled = [name for question in problem.questions if question.ask for name in question.ask.model.complete]
        return [
            *modelled,
            *(problem.ask.model.complete if problem.ask else ()),
            *(datasets[problem.rows.dataset].texts if problem.rows else ()),
        ]

    scopes: list[tuple[tuple[str | int, ...], dict[str, VariableSpec], list[Problem]]] = [
        ((), spec.variables, problems)
    ]
    scopes += [(("problems", i), own.variables, [problems[i]]) for i, own in enumerate(spec.problems)]
    for where, variables, within in scopes:
        known = dict.fromkeys(name for problem in within for name in columns(problem))
        if stray := next((name for name in variables if name not in known), None):
            raise SpecError(
                f"{stray} is in no model or data here.", suggest(stray, known), (*where, "variables", stray)
            )
    if spec.sample and not any(problem.rows for problem in problems):
        raise SpecError("there are no data to sample from.", "Add `data`.", ("sample",))


def _deadline(spec: Spec) -> Deadline:
    try:
        zone = ZoneInfo(spec.timezone) if spec.timezone else None
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise SpecError(
            f"{spec.timezone} is not a time zone.",
            suggest(spec.timezone or "", sorted(available_timezones())),
            ("timezone",),
        ) from error
    excused = frozenset(map(folded, spec.excused))
    if not spec.due:
        if spec.late or spec.extensions:
            raise SpecError("there is no due date.", "Add `due`.", ("late" if spec.late else "extensions",))
        return Deadline(zone, excused=excused)
    where: tuple[str, ...] = ("due",)
    try:
        due = times.read_time(spec.due, zone)
        if due.tzinfo is None:
            raise BetahatError("the due date has no time zone. Add one, such as `timezone: America/New_York`.")
        where = ("grace",)
        grace, extensions = times.read_duration(spec.grace), {}
        for student, text in spec.extensions.items():
            where = ("extensions", student)
            is_duration = re.fullmatch(r"[\d.]+\s*[a-zA-Z]+", text)
            extensions[folded(student)] = (
                due + times.read_duration(text) if is_duration else times.read_time(text, due.tzinfo)
            )
    except BetahatError as error:
        raise SpecError(str(error), "", where) from error
    late = spec.late or Late.model_validate({})
    return Deadline(zone or due.tzinfo, due, grace, late.per_day, late.per_hour, late.at_most, extensions, excused)
