"""The words of a question that the instructor did not word, in real units."""

from collections.abc import Callable

from betahat.catalogue.entry import Quantity
from betahat.expressions.parse import deparse
from betahat.expressions.tree import Name
from betahat.models.ask import Ask, Picked, Point
from betahat.values.kinds import INTERCEPT
from betahat.values.numbers import show
from betahat.values.units import PROPORTION, PURE, Unit, ratio

_MEASURES = {
    "cooks_distance": "Cook's distance",
    "studentized_residual": "studentized residual (R's rstudent), in size",
    "standardized_residual": "standardized residual (R's rstandard), in size",
    "residual": "residual, in size",
}


def listing(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def condition(ask: Ask, point: Point) -> str:
    parts = []
    for name, value in point.items():
        variable = ask.variables[name]
        if isinstance(value, Picked):
            parts.append(f"{variable.means} is your answer to question `{value.question}`")
        elif isinstance(value, str) or variable.levels:
            parts.append(f"{name} is {value if isinstance(value, str) else show(value)}")
        else:
            unit = Unit() if variable.unit.text == variable.means else variable.unit
            parts.append(f"{variable.means} is {unit.spoken(value, 10)}")
    return listing(parts)


def _when(ask: Ask) -> str:
    return f" when {condition(ask, ask.at)}" if ask.at else f" for row {ask.row} (counting from 1)" if ask.row else ""


def _response(ask: Ask) -> str:
    response = ask.model.response
    return ask.variables[response.name].means if isinstance(response, Name) else deparse(response)


def _coefficient(ask: Ask) -> str:
    if ask.term == INTERCEPT:
        return "the intercept"
    if len(ask.model.slopes) == 1 and not ask.model.factors:
        return "the slope"
    return f"the coefficient of {ask.term}" if ask.term else "the coefficient"


def _stopping(ask: Ask) -> str:
    rule = "by AIC" if ask.by == "aic" else f"by F tests at the {_percent(ask.alpha)} level"
    if ask.count:
        return f"by {'AIC' if ask.by == 'aic' else 'the usual rule'}, for {ask.count} step{'s' * (ask.count > 1)}"
    return f"{rule} and with each factor as one term, until it stops"


def _test(ask: Ask) -> str:
    if ask.against:
        return f"the partial F test against {ask.against.text}"
    return f"the t test for {_coefficient(ask)}" if ask.term else "the overall F test"


def _percent(share: float) -> str:
    return f"{100 * share:.6g}%"


_FIELDS: dict[str, Callable[[Ask], object]] = {
    "x": lambda ask: ask.model.slopes[0].name if ask.model.slopes else "x",
    "y": lambda ask: ask.model.response_name,
    "response": _response,
    "term": lambda ask: ask.term or "the term",
    "coefficient": _coefficient,
    "of": lambda ask: listing(list(ask.of)) or "the columns",
    "row": lambda ask: f"row {ask.row}",
    "when": _when,
    "versus": lambda ask: f"when {condition(ask, ask.versus or {})} instead",
    "observed": lambda ask: (
        ""
        if ask.observed is None
        else f" and the observed {_response(ask)} is {unit_of('response', ask).spoken(ask.observed, 10)}"
    ),
    "against": lambda ask: ask.against.text if ask.against else "the smaller model",
    "level": lambda ask: _percent(ask.level),
    "alpha": lambda ask: _percent(ask.alpha),
    "null": lambda ask: show(ask.null, 10) if ask.null else "zero",
    "sided": lambda ask: (
        "two-sided"
        if ask.alternative == "two-sided"
        else f"{'upper' if ask.alternative == 'greater' else 'lower'}-tailed"
    ),
    "differs": lambda ask: "different from" if ask.alternative == "two-sided" else f"{ask.alternative} than",
    "times_average": lambda ask: show(ask.times_average),
    "cutoff": lambda ask: show(ask.cutoff),
    "rows": lambda ask: f"{ask.count} rows have" if (ask.count or 1) > 1 else "row has",
    "by": lambda ask: _MEASURES.get(ask.by, ask.by),
    "stopping": _stopping,
    "k": lambda ask: ask.k,
    "distance": lambda ask: (
        "Euclidean distance on the " + ("standardized" if ask.standardize else "unscaled") + " predictors"
    ),
    "test": _test,
}


def fill(template: str, ask: Ask) -> str:
    return template.format_map({name: field(ask) for name, field in _FIELDS.items() if f"{{{name}}}" in template})


def unit_of(kind: str, ask: Ask) -> Unit:
    original = ask.variables[ask.model.response_name].unit
    response = original if isinstance(ask.model.response, Name) else Unit()
    if kind == "coefficient":
        numeric = [
            piece for piece in ask.column.pieces if not piece.codes and not ask.variables[piece.variables[0]].levels
        ]
        if len(numeric) == 1 and numeric[0].is_plain:
            return ratio(response, ask.variables[numeric[0].variables[0]].unit)
        return Unit() if numeric else response
    predictor = ask.variables[(ask.of or ask.model.predictors or ("",))[0]].unit
    units = {"response": response, "original": original, "predictor": predictor, "slope": ratio(response, predictor)}
    return (units | {"proportion": PROPORTION, "pure": PURE}).get(kind, Unit())


def prompt_for(quantity: Quantity, ask: Ask, unit: Unit) -> str:
    text = fill(quantity.prompt or f"Find {quantity.means}.", ask)
    if ask.exact_t:
        text += " Use the t distribution's own critical value."
    if unit.text and (unit.scale != 1 or (unit.per and unit.per.scale != 1)):
        text += f" Answer in {unit.text}."
    return text
