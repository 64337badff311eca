"""What a written interpretation is of, and the parts that it must have."""

from betahat.assignment.prompts import fill, listing
from betahat.catalogue.entry import Quantity
from betahat.models.ask import Ask
from betahat.values.errors import SpecError, suggest

OF = {
    "coefficient": "coefficient",
    "slope": "slope",
    "intercept": "intercept",
    "r_squared": "r_squared",
    "rse": "rse",
    "confidence_interval": "confidence_interval",
    "mean_interval": "mean_interval",
    "prediction_interval": "prediction_interval",
    "is_significant": "is_significant",
    "decision": "is_significant",
    "test": "is_significant",
    "p_value": "is_significant",
    "f_decision": "f_decision",
}
_INTERVAL = ("size", "confidence", "meaning", "variables")
_PARTS = {
    "slope": ("direction", "size", "variables", "average", "held_fixed"),
    "dummy": ("direction", "size", "variables", "groups", "average", "held_fixed"),
    "intercept": ("size", "variables", "condition", "average"),
    "interaction": ("direction", "size", "variables"),
    "r_squared": ("size", "meaning", "variables"),
    "rse": ("size", "meaning", "variables"),
    "confidence_interval": _INTERVAL,
    "mean_interval": _INTERVAL,
    "prediction_interval": _INTERVAL,
    "is_significant": ("decision", "variables"),
    "f_decision": ("decision", "variables"),
}
PART_WORDS = {
    "direction": "the direction",
    "size": "the size with its units",
    "variables": "the variables in words",
    "groups": "the groups that are compared",
    "average": "that it holds on average",
    "held_fixed": "what is held fixed",
    "condition": "the case that it describes",
    "meaning": "what it measures",
    "confidence": "the level of confidence",
    "decision": "the conclusion",
}


def topic_of(quantity: Quantity, ask: Ask) -> str:
    if quantity.name != "coefficient":
        return quantity.name
    pieces = ask.column.pieces
    if not pieces:
        return "intercept"
    own = set(ask.column.variables)
    curved = any(
        not piece.is_plain and not piece.codes for c in ask.model.slopes if own & set(c.variables) for piece in c.pieces
    )
    if curved or len(pieces) > 2 or not (ask.model.is_logged or not hasattr(ask.model.response, "op")):
        fix = "Use `manual: true` with a prompt of your own."
        raise SpecError(f"we cannot mark an interpretation of {ask.term} in {ask.model.text}.", fix)
    if len(pieces) == 2:
        return "interaction"
    if pieces[0].codes and not ask.model.has_intercept:
        return "intercept"
    return "dummy" if pieces[0].codes or set(ask.variables[pieces[0].variables[0]].levels) == {"0", "1"} else "slope"


def weights_of(topic: str, ask: Ask, chosen: dict[str, float]) -> dict[str, float]:
    for part in chosen:
        if part not in _PARTS[topic]:
            raise SpecError(f"this interpretation has no part {part}.", suggest(part, _PARTS[topic]), ("parts", part))
    parts = [part for part in _PARTS[topic] if part != "held_fixed" or len(ask.model.predictors) > 1]
    weights = {part: weight for part in parts if (weight := chosen.get(part, 1.0))}
    if not weights:
        raise SpecError("every part is dropped.", "Keep at least one.", ("parts",))
    return weights


def prompt_for(quantity: Quantity, ask: Ask) -> str:
    if quantity.name in ("is_significant", "f_decision"):
        return fill("In a sentence, state the conclusion of {test} at the {alpha} level.", ask)
    return fill(f"Interpret {quantity.means} in a sentence.", ask)


def wanted(weights: dict[str, float]) -> str:
    return f"Include {listing([PART_WORDS[part] for part in weights])}."
