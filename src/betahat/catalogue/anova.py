"""F tests and the ANOVA table."""

from betahat.catalogue.entry import FRACTION, OTHER_MODEL, POSITIVE, Mistake, Quantity, Route, simple
from betahat.models.ask import Ask
from betahat.values.kinds import Kind


def _dropped(ask: Ask) -> str:
    return str(len(ask.model.columns) - len(ask.against.columns if ask.against else ()))


def _term_df(ask: Ask) -> str:
    return str(sum(column.term == ask.term for column in ask.model.columns))


def _test(
    statistic: str, df: str, p_value: str, decision: str, test: str, needs: tuple[str, ...] = ()
) -> list[Quantity]:
    """The p-value and the decision that follow from an F statistic."""
    return [
        Quantity(
            p_value,
            "p",
            f"the p-value of {test}",
            kind=Kind.P_VALUE,
            needs=needs,
            routes=[
                Route(
                    f"f_tail({statistic}, {df}, df_residual)",
                    [
                        Mistake("wrong-tail", f"1 - {p_value}", "A p-value is the area beyond the statistic."),
                        Mistake("two-tails-for-one", f"2 * {p_value}", "An F test counts the upper tail alone."),
                        Mistake(
                            "swapped-df",
                            f"f_tail({statistic}, df_residual, {df})",
                            "The numerator's degrees of freedom come first.",
                        ),
                    ],
                )
            ],
            unit="proportion",
            within=FRACTION,
            cell="p of F",
        ),
        Quantity(
            decision,
            "",
            f"the outcome of {test}",
            prompt=f"At the {{alpha}} level, does {test} reject its null hypothesis?",
            kind=Kind.DECISION,
            needs=needs,
            options=("alpha",),
            routes=[Route(lambda ask: f"{p_value} < {ask.alpha}")],
        ),
    ]


_NOT_AVERAGED = "Divide each sum of squares by its degrees of freedom first."

QUANTITIES = [
    Quantity(
        "f_statistic",
        "F",
        "the F statistic for the model as a whole",
        routes=[
            Route(
                "((tss - rss) / p) / (rss / df_residual)",
                [
                    Mistake("df-left-out", "(tss - rss) / rss", _NOT_AVERAGED),
                    Mistake(
                        "total-for-explained",
                        "(tss / p) / (rss / df_residual)",
                        "The numerator is the variation that the model explains.",
                    ),
                    Mistake(
                        "intercept-counted",
                        "((tss - rss) / (p + 1)) / (rss / df_residual)",
                        "The test does not count the intercept.",
                    ),
                ],
            ),
            Route("((tss - rss) / rss) * (df_residual / p)"),
            Route("msr / mse"),
            Route(
                "(r_squared / p) / ((1 - r_squared) / df_residual)",
                [Mistake("df-left-out", "r_squared / (1 - r_squared)", _NOT_AVERAGED)],
                by_hand=True,
            ),
            Route(lambda ask: f"t_statistic[{ask.model.slopes[0].name}]^2", when=simple),
        ],
        mistakes=[
            Mistake("ratio-inverted", "1 / f_statistic", "The fraction is upside down."),
            Mistake("t-for-f", "sqrt(f_statistic)", "That is the t statistic.", simple),
            OTHER_MODEL,
        ],
        fitted=True,
        within=POSITIVE,
        cell="F",
        r="summary(fit)$fstatistic",
        when=lambda ask: bool(ask.model.slopes),
        only_for="a model with a predictor",
    ),
    *_test("f_statistic", "p", "f_p_value", "f_decision", "the overall F test"),
    Quantity(
        "f_critical",
        "F^*",
        "the critical value of the overall F test at the {alpha} level",
        options=("alpha",),
        routes=[
            Route(
                lambda ask: f"qf({1 - ask.alpha:.10g}, p, df_residual)",
                [
                    Mistake(
                        "swapped-df",
                        lambda ask: f"qf({1 - ask.alpha:.10g}, df_residual, p)",
                        "The numerator's degrees of freedom come first.",
                    ),
                    Mistake(
                        "two-tails-for-one",
                        lambda ask: f"qf({1 - ask.alpha / 2:.10g}, p, df_residual)",
                        "An F test counts the upper tail alone.",
                    ),
                ],
            )
        ],
        within=POSITIVE,
    ),
    Quantity(
        "rss_reduced",
        "{RSS}_0",
        "the residual sum of squares of {against}",
        needs=("against",),
        fitted=True,
        unit="",
        within=POSITIVE,
    ),
    Quantity(
        "q",
        "q",
        "the number of coefficients that {against} leaves out",
        needs=("against",),
        routes=[Route(_dropped)],
        exact=True,
    ),
    Quantity(
        "partial_f",
        "F",
        "the partial F statistic for comparing this model with {against}",
        needs=("against",),
        routes=[
            Route(
                "((rss_reduced - rss) / q) / (rss / df_residual)",
                [
                    Mistake("sign", "-partial_f", "The smaller model has the larger RSS, and F is never negative."),
                    Mistake(
                        "reduced-model-below",
                        lambda _: [
                            "((rss_reduced - rss) / q) / (rss_reduced / df_residual)",
                            "((rss_reduced - rss) / q) / (rss_reduced / (df_residual + q))",
                        ],
                        "The denominator comes from the larger model.",
                    ),
                    Mistake(
                        "q-miscounted",
                        lambda _: [
                            "(rss_reduced - rss) / (rss / df_residual)",
                            "((rss_reduced - rss) / p) / (rss / df_residual)",
                        ],
                        "Divide the drop in RSS by the number of coefficients that are tested.",
                    ),
                ],
            ),
            Route("((rss_reduced - rss) / rss) * (df_residual / q)"),
        ],
        mistakes=[
            Mistake("overall-for-partial", "f_statistic", "That is the overall F, which tests every predictor at once.")
        ],
        fitted=True,
        within=POSITIVE,
        cell="F",
        r="anova(smaller, fit)",
    ),
    *_test(
        "partial_f",
        "q",
        "partial_f_p_value",
        "partial_f_decision",
        "the partial F test against {against}",
        ("against",),
    ),
    Quantity(
        "anova_df",
        "{df}_<j>",
        "the degrees of freedom of {term} in the ANOVA table",
        needs=("term",),
        routes=[Route(_term_df)],
        exact=True,
    ),
    Quantity(
        "anova_ss",
        "{SS}_<j>",
        "the sequential sum of squares of {term}",
        needs=("term",),
        routes=[
            Route("ess", when=lambda ask: len(ask.model.terms) == 1, rearranged=True),
            Route("anova_ms * anova_df", rearranged=True),
        ],
        mistakes=[
            Mistake("entered-last", "anova_ss_last", "A sequential table enters the terms in the order of the formula.")
        ],
        fitted=True,
        unit="",
        within=POSITIVE,
        cell="sum of squares",
        r="anova(fit)",
    ),
    Quantity(
        "anova_ss_last",
        "{SS}_<j>",
        "the sum of squares of {term} when entered last",
        needs=("term",),
        fitted=True,
        askable=False,
    ),
    Quantity(
        "anova_ms",
        "{MS}_<j>",
        "the mean square of {term}",
        needs=("term",),
        routes=[
            Route("anova_ss / anova_df", [Mistake("df-left-out", "anova_ss", _NOT_AVERAGED)]),
            Route("anova_f * mse", rearranged=True),
        ],
        unit="",
        within=POSITIVE,
        cell="mean square",
    ),
    Quantity(
        "anova_f",
        "F_<j>",
        "the F value of {term} in the ANOVA table",
        needs=("term",),
        routes=[
            Route(
                "anova_ms / mse",
                [
                    Mistake("df-left-out", "anova_ss / rss", _NOT_AVERAGED),
                    Mistake("ratio-inverted", "mse / anova_ms", "The fraction is upside down."),
                ],
            )
        ],
        within=POSITIVE,
        cell="F",
    ),
]
