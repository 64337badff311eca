"""The whole model: collinearity, and faults in the residuals."""

from betahat.catalogue.entry import (
    FRACTION,
    OTHER_MODEL,
    OTHER_TERM,
    POSITIVE,
    Convention,
    Mistake,
    Quantity,
    Route,
    unweighted,
)
from betahat.values.kinds import Kind

_OTHER_FORMS = (
    "This is the original form of the test, without studentizing.",
    "This is the form that R's ncvTest gives.",
)

QUANTITIES = [
    Quantity(
        "r_squared_others",
        "R_<j>^2",
        "the R² from regressing {term} on the other predictors",
        needs=("term",),
        routes=[Route("1 - 1 / vif", rearranged=True)],
        unit="proportion",
        within=FRACTION,
    ),
    Quantity(
        "vif",
        "{VIF}_<j>",
        "the variance inflation factor of {term}",
        needs=("term",),
        routes=[
            Route(
                "1 / (1 - r_squared_others)",
                [
                    Mistake(
                        "tolerance-for-vif", "1 - r_squared_others", "That is the tolerance. The VIF is its reciprocal."
                    ),
                    Mistake("squared-twice", "1 / (1 - r_squared_others^2)", "R² is already squared."),
                ],
                by_hand=True,
            )
        ],
        mistakes=[
            Mistake(
                "model-r-squared",
                "1 / (1 - r_squared)",
                "A VIF regresses this predictor on the other predictors. The response plays no part.",
            ),
            Mistake(
                "fitted-without-intercept",
                "vif_uncentred",
                "Give variance_inflation_factor a matrix with a constant column.",
            ),
            OTHER_TERM,
        ],
        fitted=True,
        within=(1, float("inf")),
        r="car::vif(fit)",
        when=lambda ask: ask.model.has_intercept and len(ask.model.terms) > 1 and ask.term != "(Intercept)",
        only_for="a predictor in a model with an intercept and several terms",
    ),
    Quantity("vif_uncentred", "{VIF}_<j>", "", needs=("term",), fitted=True, askable=False),
    Quantity(
        "durbin_watson",
        "{DW}",
        "the Durbin-Watson statistic",
        mistakes=[OTHER_MODEL],
        fitted=True,
        within=(0, 4),
        r="lmtest::dwtest(fit)",
    ),
    Quantity(
        "breusch_pagan",
        "{BP}",
        "the Breusch-Pagan statistic",
        mistakes=[OTHER_MODEL],
        conventions=[
            Convention("breusch_pagan_original", _OTHER_FORMS[0]),
            Convention("breusch_pagan_fitted", _OTHER_FORMS[1]),
        ],
        fitted=True,
        within=POSITIVE,
        r="lmtest::bptest(fit)",
        when=lambda ask: unweighted(ask) and ask.model.has_intercept,
        only_for="an unweighted model with an intercept",
    ),
    Quantity("breusch_pagan_original", "{BP}", "", fitted=True, askable=False),
    Quantity("breusch_pagan_fitted", "{BP}", "", fitted=True, askable=False),
    Quantity(
        "breusch_pagan_p_value",
        "p",
        "the p-value of the Breusch-Pagan test",
        kind=Kind.P_VALUE,
        routes=[Route("chisq_tail(breusch_pagan, p)")],
        conventions=[Convention("chisq_tail(breusch_pagan_fitted, 1)", _OTHER_FORMS[1])],
        unit="proportion",
        within=FRACTION,
        r="lmtest::bptest(fit)",
    ),
    Quantity(
        "residual_pattern",
        "",
        "the fault that the residual plots show; `answer` overrides our tests",
        prompt="Which fault do the residual plots show most clearly?",
        kind=Kind.CHOICE,
        fitted=True,
        r="plot(fit)",
    ),
]
