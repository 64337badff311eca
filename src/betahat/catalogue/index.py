"""Every quantity, by name."""

from betahat.catalogue import (
    anova,
    coefficients,
    comparison,
    diagnostics,
    factors,
    fit,
    inference,
    influence,
    prediction,
    summaries,
)
from betahat.catalogue.entry import Quantity
from betahat.models.ask import Ask

TOPICS = {
    "Summaries": summaries.QUANTITIES,
    "Coefficients": coefficients.QUANTITIES,
    "Fit": fit.QUANTITIES,
    "Inference": inference.QUANTITIES,
    "F tests": anova.QUANTITIES,
    "Prediction": prediction.QUANTITIES,
    "Factors and interactions": factors.QUANTITIES,
    "Leverage and influence": influence.QUANTITIES,
    "Diagnostics": diagnostics.QUANTITIES,
    "Comparing models": comparison.QUANTITIES,
}
CATALOGUE = {quantity.name: quantity for quantities in TOPICS.values() for quantity in quantities}


def look_up(name: str, ask: Ask) -> tuple[Quantity, Ask]:
    """A quantity under its own name: the slope is the coefficient of the one predictor."""
    quantity = CATALOGUE[name]
    if quantity.same_as:
        name, ask = quantity.same_as(ask)
    return CATALOGUE[name], ask
