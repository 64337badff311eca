"""Single rows: leverage, outliers and influence."""

from dataclasses import replace

from betahat.catalogue.entry import (
    FRACTION,
    OTHER_MODEL,
    POSITIVE,
    ROW_FROM_ZERO,
    Convention,
    Mistake,
    Quantity,
    Route,
    simple,
    through_origin,
    unweighted,
)
from betahat.catalogue.linear import literal
from betahat.catalogue.prediction import REAL_UNITS
from betahat.values.kinds import Kind

MEASURES_OF_A_ROW = ("leverage", "cooks_distance", "studentized_residual", "standardized_residual", "residual")
_RAW = Mistake("not-scaled", "residual", "That is the raw residual. Divide it by its standard error.")

QUANTITIES = [
    Quantity(
        "leverage",
        "h",
        "the leverage{when}",
        needs=("at|row",),
        routes=[
            Route(
                "1 / n + (x0 - mean_x)^2 / sxx",
                [
                    Mistake(
                        "no-one-over-n",
                        "(x0 - mean_x)^2 / sxx",
                        "Even a point at the mean has some leverage. The formula has two terms.",
                    ),
                    Mistake(
                        "no-square",
                        lambda _: ["1 / n + (x0 - mean_x) / sxx", "1 / n + abs(x0 - mean_x) / sxx"],
                        "The distance from the mean is squared.",
                    ),
                    Mistake(
                        "not-centred",
                        "1 / n + x0^2 / sxx",
                        "Leverage measures distance from the mean of x, not from zero.",
                    ),
                    Mistake(
                        "sxx-squared", "1 / n + ((x0 - mean_x) / sxx)^2", "The denominator is already a sum of squares."
                    ),
                ],
                when=simple,
                by_hand=True,
            ),
            Route("1 / n + ((x0 - mean_x) / sqrt(sxx))^2", when=simple, by_hand=True),
            Route("x0^2 / sum_xx", when=through_origin, by_hand=True),
        ],
        mistakes=[
            Mistake("average-for-point", "average_leverage", "That is the average over all points."),
            REAL_UNITS,
            ROW_FROM_ZERO,
            OTHER_MODEL,
        ],
        fitted=True,
        within=FRACTION,
        r="hatvalues(fit)",
    ),
    Quantity(
        "average_leverage",
        "h\u0304",
        "the average leverage",
        routes=[
            Route(
                lambda ask: "(p + 1) / n" if ask.model.has_intercept else "p / n",
                [
                    Mistake("intercept-not-counted", "p / n", "Count every coefficient, the intercept too."),
                    Mistake("df-for-n", "(p + 1) / df_residual", "An average is taken over all the observations."),
                ],
            )
        ],
        mistakes=[
            Mistake(
                "cutoff-for-average",
                lambda _: ["2 * average_leverage", "3 * average_leverage"],
                "That is a cut-off for high leverage, not the average.",
            ),
            OTHER_MODEL,
        ],
        within=FRACTION,
        r="mean(hatvalues(fit))",
    ),
    Quantity(
        "is_high_leverage",
        "",
        "whether a point's leverage is high",
        prompt="Call a leverage high if it exceeds {times_average} times the average. Is it high{when}?",
        kind=Kind.YES_NO,
        needs=("at|row",),
        options=("times_average",),
        routes=[Route(lambda ask: f"leverage > {literal(ask.times_average)} * average_leverage")],
        cell="high",
    ),
    Quantity(
        "high_leverage_count",
        "{count}",
        "the number of observations whose leverage exceeds {times_average} times the average",
        options=("times_average",),
        mistakes=[
            Mistake(
                "another-cutoff",
                hint="Check the cut-off that the question states.",
                instead=lambda ask: [replace(ask, times_average=times) for times in (1.0, 2.0, 3.0)],
            )
        ],
        fitted=True,
        exact=True,
        r="sum(hatvalues(fit) > times * mean(hatvalues(fit)))",
    ),
    Quantity(
        "own_point",
        "x",
        "a value of {of} that the student picks, for later questions to use in `at`",
        prompt="Pick an observation that you suspect has high leverage and have not yet picked. Give its {of}.",
        needs=("of",),
        exact=True,
        unit="predictor",
        when=lambda ask: ask.of[0] in ask.model.predictors and ask.of[0] not in ask.model.factors,
        only_for="a numeric predictor of the model",
    ),
    Quantity(
        "standardized_residual",
        "r_<j>",
        "the standardized residual (R's rstandard){when}",
        needs=("at|row",),
        options=("observed",),
        routes=[
            Route(
                "residual / (rse * sqrt(1 - leverage))",
                [
                    Mistake(
                        "leverage-left-out", "residual / rse", "A residual's standard error depends on its leverage."
                    ),
                    Mistake(
                        "no-square-root",
                        "residual / (rse * (1 - leverage))",
                        "The leverage stands under a square root.",
                    ),
                ],
                when=unweighted,
            )
        ],
        mistakes=[
            Mistake(
                "studentized-for-standardized", "studentized_residual", "That leaves the point out when estimating σ."
            ),
            _RAW,
            ROW_FROM_ZERO,
        ],
        fitted=True,
        r="rstandard(fit)",
    ),
    Quantity(
        "studentized_residual",
        "t_<j>",
        "the externally studentized residual (R's rstudent){when}",
        needs=("at|row",),
        options=("observed",),
        routes=[Route("standardized_residual * sqrt((df_residual - 1) / (df_residual - standardized_residual^2))")],
        mistakes=[
            Mistake(
                "standardized-for-studentized",
                "standardized_residual",
                "That is R's rstandard, or statsmodels' resid_studentized. Estimate σ with the point left out.",
            ),
            Mistake("leverage-left-out", "residual / rse", "A residual's standard error depends on its leverage."),
            _RAW,
            ROW_FROM_ZERO,
        ],
        fitted=True,
        r="rstudent(fit)",
    ),
    Quantity(
        "is_outlier",
        "",
        "whether a point is an outlier",
        prompt="Call a point an outlier if its studentized residual exceeds {cutoff} in size. Is this so{when}?",
        kind=Kind.YES_NO,
        needs=("at|row",),
        options=("cutoff", "observed"),
        routes=[Route(lambda ask: f"abs(studentized_residual) > {literal(ask.cutoff)}")],
        cell="outlier",
    ),
    Quantity(
        "cooks_distance",
        "D_<j>",
        "Cook's distance{when}",
        needs=("at|row",),
        options=("observed",),
        routes=[
            Route(
                lambda ask: f"(standardized_residual^2 / {len(ask.model.columns)}) * (leverage / (1 - leverage))",
                [
                    Mistake(
                        "intercept-not-counted",
                        "(standardized_residual^2 / p) * (leverage / (1 - leverage))",
                        "Count every coefficient, the intercept too.",
                    ),
                    Mistake(
                        "no-square", "cooks_distance / standardized_residual", "The standardized residual is squared."
                    ),
                ],
            )
        ],
        mistakes=[
            Mistake(
                "leverage-for-influence", "leverage", "That is the leverage. Influence depends on the residual too."
            ),
            ROW_FROM_ZERO,
            OTHER_MODEL,
        ],
        fitted=True,
        within=POSITIVE,
        r="cooks.distance(fit)",
    ),
    Quantity(
        "most_extreme",
        "",
        "the row, or `count` rows, with the largest leverage, Cook's distance or residual (`by`)",
        prompt="Which {rows} the largest {by}? Count rows from 1.",
        kind=Kind.ROWS,
        needs=("by",),
        options=("count",),
        mistakes=[
            Mistake("counted-from-zero", "most_extreme_from_zero", ROW_FROM_ZERO.hint),
            Mistake(
                "another-measure",
                hint=(
                    "This is extreme by another measure. Leverage looks at x alone, "
                    "a residual at y, and Cook's distance at both."
                ),
                instead=lambda ask: [replace(ask, by=by) for by in MEASURES_OF_A_ROW],
            ),
        ],
        conventions=[Convention("most_extreme_names", "This is the row name that R prints.")],
        fitted=True,
        r="which.max(abs(measure))",
        when=lambda ask: ask.by in MEASURES_OF_A_ROW,
        only_for=f"by: {', '.join(MEASURES_OF_A_ROW)}",
    ),
    Quantity(
        "most_extreme_from_zero", "", "", kind=Kind.ROWS, needs=("by",), options=("count",), fitted=True, askable=False
    ),
    Quantity(
        "most_extreme_names", "", "", kind=Kind.ROWS, needs=("by",), options=("count",), fitted=True, askable=False
    ),
]
