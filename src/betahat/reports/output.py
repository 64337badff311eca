"""What `show` prints: R-style tables, with the cells that are asked for left out, and plots."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from betahat.assignment.key import Key
from betahat.assignment.plan import SUMMARY_COLUMNS, Problem
from betahat.expressions.evaluate import OPERATIONS
from betahat.reports.givens import Table
from betahat.reports.plots import Chart
from betahat.values.kinds import MADE_OF_NUMBERS, numbers_in
from betahat.values.numbers import show

HIDDEN = "____"
_MOST_POINTS = 2000


def key_values(key: Key) -> list[float]:
    """Every number that some question asks for."""
    questions = (question for question in key.assignment.questions.values() if question.kind in MADE_OF_NUMBERS)
    return [number for question in questions for number in numbers_in(key.expected(question))]


class Output:
    def __init__(self, problem: Problem, key: Key) -> None:
        assert problem.ask and problem.rows
        self.problem, self.key, self.ask, self.rows, self.model = (
            problem,
            key,
            problem.ask,
            problem.rows,
            problem.ask.model,
        )
        self.secrets = [] if problem.read_off else key_values(key)
        self.printed = {(given.name, given.entry): given.fact for given in problem.givens if given.in_output}
        self.df = self.measure("n") - len(self.model.columns)

    def measure(self, name: str, **particulars: Any) -> Any:
        return self.key.measure(self.rows, name, replace(self.ask, **particulars))

    def cell(self, name: str, term: str | None = None, value: float | None = None) -> str:
        """Where the table is itself the problem's givens, it prints exactly what the key was worked from."""
        is_given = (name, term) in self.printed
        value = (
            self.key[self.printed[name, term]]
            if is_given
            else self.measure(name, term=term)
            if value is None
            else value
        )
        # A key that was worked from rounded cells is near the true value, and not equal to it.
        is_asked = (name, term) in self.problem.asked_cells or any(
            math.isclose(value, secret, rel_tol=1e-5) for secret in self.secrets
        )
        if is_asked and not is_given and not self.problem.read_off:
            return HIDDEN
        if name.endswith("p_value"):
            return "< 2e-16" if value < 2e-16 else f"{value:.4g}"
        return show(value, 6 if name == "coefficient" else 4)

    def summary(self) -> Table:
        rows = [[term, *(self.cell(name, term) for name in SUMMARY_COLUMNS)] for term in self.model.names]
        df, p = self.cell("df_residual", value=self.df), len(self.model.slopes)
        footer = [
            f"Residual standard error: {self.cell('rse')} on {df} degrees of freedom",
            f"Multiple R-squared: {self.cell('r_squared')}, Adjusted R-squared: {self.cell('adjusted_r_squared')}",
        ]
        if p:
            tail = self.cell("f_p_value", value=OPERATIONS["f_tail"](self.measure("f_statistic"), p, self.df))
            footer.append(
                f"F-statistic: {self.cell('f_statistic')} on {self.cell('p', value=p)} and {df} DF, p-value: {tail}"
            )
        return Table(
            f"summary(lm({self.model.text}))",
            ["", "Estimate", "Std. Error", "t value", "Pr(>|t|)"],
            rows,
            tuple(footer),
        )

    def anova(self) -> Table:
        rss, rows = self.measure("rss"), []
        for term in self.model.terms:
            df, ss = sum(column.term == term for column in self.model.columns), self.measure("anova_ss", term=term)
            f = ss / df / (rss / self.df)
            values = {
                "anova_df": df,
                "anova_ss": ss,
                "anova_ms": ss / df,
                "anova_f": f,
                "anova_p_value": OPERATIONS["f_tail"](f, df, self.df),
            }
            rows.append([term, *(self.cell(name, term, value) for name, value in values.items())])
        residuals = {"df_residual": self.df, "rss": rss, "mse": rss / self.df}
        rows.append(["Residuals", *(self.cell(name, None, value) for name, value in residuals.items()), "", ""])
        return Table(f"anova(lm({self.model.text}))", ["", "Df", "Sum Sq", "Mean Sq", "F value", "Pr(>F)"], rows)

    def correlations(self) -> Table:
        numeric = self.key.assignment.datasets[self.rows.dataset].numbers
        names = [name for name in (self.model.response_name, *self.model.predictors) if name in numeric]
        rows = [
            [a, *(self.cell("correlation", value=self.measure("correlation", of=(a, b))) for b in names)] for a in names
        ]
        return Table("Correlations", ["", *names], rows)

    def plots(self, name: str) -> list[Markup]:
        residuals: Callable[[str], list[float]] = lambda by: self.measure("row_values", by=by)  # noqa: E731
        response = self.model.text.partition("~")[0].strip()
        if name == "scatter_plot":
            numeric = [predictor for predictor in self.model.predictors if predictor not in self.model.factors]
            return [
                _scatter(self.measure("column_values", of=(x,)), self.measure("y_values"), x, response, False)
                for x in numeric
            ]
        if name == "residual_plot":
            return [_scatter(self.measure("fitted_values"), residuals("residual"), "fitted value", "residual")]
        if name == "order_plot":
            return [
                _scatter(
                    list(range(1, int(self.measure("n")) + 1)), residuals("residual"), "order in the data", "residual"
                )
            ]
        return [_scatter(residuals("leverage"), residuals("studentized_residual"), "leverage", "studentized residual")]


def _scatter(xs: list[float], ys: list[float], x_title: str, y_title: str, zero_line: bool = True) -> Markup:
    points = [(x, y) for x, y in zip(xs, ys, strict=True) if math.isfinite(x + y)]
    chart = Chart([x for x, _ in points], [y for _, y in points], x_title, y_title)
    if zero_line:
        chart.line([(x, 0) for x in chart.x_range], "axis")
    chart.dots(points[:: len(points) // _MOST_POINTS + 1], "data")
    return chart.figure(f"A plot of {y_title} against {x_title}, for {len(points)} observations.")
