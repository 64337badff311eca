"""What a problem is about: its data, variables and models, and the particulars of each question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from betahat.assignment.givens import read_number
from betahat.assignment.prompts import listing
from betahat.assignment.routes import PARTICULARS, takes_whole_term
from betahat.assignment.spec import Modelled, QuestionSpec, VariableSpec
from betahat.catalogue.entry import Quantity
from betahat.models import notation
from betahat.models.ask import Ask, Picked, Point
from betahat.models.dataset import Dataset
from betahat.models.model import Model
from betahat.values.errors import SpecError, suggest
from betahat.values.units import parse_unit
from betahat.values.variables import Variable, Variables


def under(key: str, action: Callable[[], Any]) -> Any:
    """Run an action, and let any error point at this key of the spec."""
    try:
        return action()
    except SpecError as error:
        raise SpecError(error.cause, error.fix, (key, *error.where)) from error


def read_variables(layers: Sequence[dict[str, VariableSpec]], data: Dataset | None) -> Variables:
    """Later layers add to earlier ones: a bundled data set's, the assignment's, then the problem's."""
    variables = Variables()
    for layer in layers:
        for name, spec in layer.items():
            old = variables[name]
            unit = old.unit if spec.unit is None else parse_unit(spec.unit)
            levels = {level: (*names, *old.levels.get(level, ())) for level, names in spec.levels.items()}
            levels |= {level: names for level, names in old.levels.items() if level not in levels}
            variables[name] = Variable(name, spec.means or old.means, unit, (*spec.also, *old.also), levels)
            present = data.levels(name) if data and name in data.texts and spec.levels else None
            for level in spec.levels if present is not None else ():
                if present is not None and level not in present:
                    raise SpecError(
                        f"{name} has no level {level}.", suggest(level, present), ("variables", name, "levels", level)
                    )
    return variables


@dataclass(frozen=True)
class Setting:
    data: Dataset | None
    variables: Variables

    def model(self, layers: Sequence[Modelled], text: str | None = None) -> Model | None:
        """The innermost layer that states something wins."""
        text = text or next((layer.model for layer in reversed(layers) if layer.model), None)
        if text is None:
            return None
        baseline = {name: level for layer in layers for name, level in layer.baseline.items()}
        coding = {name: _coding(name, codes) for layer in layers for name, codes in layer.coding.items()}
        weights = next((layer.weights for layer in reversed(layers) if layer.weights), None)
        known = [*(self.data.texts if self.data else self.variables)]
        for key, names in (("baseline", baseline), ("coding", coding)):
            if stray := next((name for name in names if name not in known), None):
                raise SpecError(
                    f"there is no factor {stray}.",
                    suggest(stray, known) or "List its levels under `variables`.",
                    (key, stray),
                )

        def levels(name: str, complete: Sequence[str]) -> list[str]:
            present = self.data.levels(name, complete) if self.data else list(self.variables[name].levels)
            if name in baseline and baseline[name] not in present:
                raise SpecError(f"{name} has no level {baseline[name]}.", suggest(baseline[name], present))
            preferred = [baseline.get(name), *self.variables[name].levels, *present]
            return [level for level in dict.fromkeys(preferred) if level in present and level is not None]

        columns = list(self.data.texts) if self.data else None
        model: Model = under(
            "model",
            lambda: notation.read_model(text, notation.Setting(columns, self._is_text, levels, coding, weights)),
        )
        remarks = [f"weights {weights}"] * bool(weights)
        for name, order in model.factors.items():
            if name in coding:
                codes = coding[name]
                remarks.append(
                    f"{name} in sum coding, with {order[-1]} as −1"
                    if isinstance(codes, str)
                    else f"{name} coded " + " and ".join(f"{level} = {code:g}" for level, code in codes.items())
                )
            elif name in baseline or (self.data and order[0] != self.data.levels(name)[0]) or not self.data:
                remarks.append(f"{order[0]} as the baseline of {name}")
        return replace(model, remark=f", with {listing(remarks)}" if remarks else "")

    def _is_text(self, name: str) -> bool:
        if self.data is None:
            return bool(self.variables[name].levels) and set(self.variables[name].levels) != {"0", "1"}
        if name in self.data.stray_text:
            raise SpecError(self.data.stray_text[name], "Correct the cell, or leave it empty if the value is missing.")
        return name not in self.data.numbers

    def particulars(
        self, spec: QuestionSpec, quantity: Quantity, base: Ask, layers: Sequence[Modelled], picks: Sequence[str]
    ) -> Ask:
        model = base.model
        stated = {name: getattr(spec, name) for name in PARTICULARS if name in spec.model_fields_set}
        for name in stated.keys() - set(quantity.takes):
            takes = f"It takes {', '.join(quantity.takes)}." if quantity.takes else "Remove it."
            raise SpecError(f"{name} has no meaning for {quantity.name}.", takes, (name,))
        if spec.at and spec.row:
            raise SpecError("at and row both name a point.", "Keep one.", ("row",))
        for name in ("level", "alpha"):
            if stated.get(name) in (0, 1):
                raise SpecError(f"{name} must lie strictly between 0 and 1.", "", (name,))
        if spec.term:
            whole = takes_whole_term(quantity) and (quantity.name != "vif" or spec.term not in model.names)
            stated["term"] = under(
                "term", lambda: model.term(spec.term or "") if whole else model.column(spec.term or "").name
            )
        elif "term" in quantity.needs and len(model.slopes) == 1:
            stated["term"] = model.terms[0] if takes_whole_term(quantity) else model.slopes[0].name
        if "of" in quantity.takes:
            stated["of"] = under("of", lambda: self._of(spec.of, quantity, model))
        for name in ("at", "versus"):
            if stated.get(name):
                stated[name] = under(name, partial(_point, stated[name], model, picks))
        if spec.against:
            smaller = under("against", lambda: self.model(layers, spec.against))
            if len(smaller.columns) >= len(model.columns) or not set(smaller.complete) <= set(model.complete):
                raise SpecError(
                    f"{smaller.text} is not a smaller model within {model.text}.",
                    "Leave some of its terms out.",
                    ("against",),
                )
            stated["against"] = replace(smaller, complete=model.complete)
        return replace(base, **stated)

    def _of(self, names: list[str], quantity: Quantity, model: Model) -> tuple[str, ...]:
        if quantity.name == "correlation":
            known = list(self.data.numbers) if self.data else [model.response_name, *model.predictors]
            default = [*model.predictors, model.response_name]
        else:
            known = list(model.predictors)
            default = [
                name for name in known if (name in model.factors) == (quantity.name in ("baseline", "dummy_count"))
            ]
            default = default if len(default) == 1 else []
        for name in names:
            if name not in known:
                raise SpecError(f"{name} is not a column that fits here.", suggest(name, known))
        return tuple(names or default)


def _coding(name: str, codes: Any) -> str | dict[str, float]:
    if codes == "sum":
        return "sum"
    if not isinstance(codes, dict):
        raise SpecError(
            f"the coding of {name} is not understood.", "Write sum, or {Female: 1, Male: -1}.", ("coding", name)
        )
    return {level: read_number(code) for level, code in codes.items()}


def _point(typed: dict[str, str], model: Model, picks: Sequence[str]) -> Point:
    point: Point = {}
    for name, text in typed.items():
        if name not in model.predictors:
            raise SpecError(f"{name} is not a predictor in {model.text}.", suggest(name, model.predictors), (name,))
        if name in model.factors and text not in model.factors[name]:
            raise SpecError(f"{name} has no level {text}.", suggest(text, model.factors[name]), (name,))
        if name in model.factors or text in picks:
            point[name] = text if name in model.factors else Picked(text)
        else:
            point[name] = under(name, partial(read_number, text))
    return point
