"""Influence, collinearity and tests on the residuals."""

from typing import Any

import numpy as np
from scipy.special import chdtrc, ndtr, stdtr
from statsmodels.regression.linear_model import OLS

from betahat.fitting.fit import Fit
from betahat.fitting.frame import Array
from betahat.models.ask import Ask

_CLEAR, _POSSIBLE = 0.001, 0.05


def by_row(fit: Fit, measure: str) -> Array:
    attribute = {"leverage": "leverages", "cooks_distance": "cooks_distances"}.get(measure, measure.split("_")[0])
    column: Array = fit.results.resid if measure == "residual" else getattr(fit, attribute)
    return column


def leverage(fit: Fit, ask: Ask) -> Any:
    if ask.at is None:
        return fit.leverages[fit.place(ask.row)]
    pull = (fit.point(ask) / fit.lengths) @ fit.results.model.pinv_wexog
    return pull @ pull


def most_extreme(fit: Fit, ask: Ask) -> list[int]:
    sizes = np.nan_to_num(np.abs(by_row(fit, ask.by)))
    # Rounding lets equal rows tie on every machine; the earlier row then wins.
    order = np.argsort(-np.round(sizes / sizes.max(), 11), kind="stable")
    return [int(row) + 1 for row in fit.kept[order[: ask.count or 1]]]


def most_extreme_names(fit: Fit, ask: Ask) -> list[int]:
    whole = fit.fits.frame
    names = whole.dataset.row_names if len(whole.rows) == whole.dataset.size else ()
    return [names[row - 1] if names else row for row in most_extreme(fit, ask)]


def most_extreme_ties(fit: Fit, ask: Ask) -> list[int]:
    """Every row that is as extreme as the last one asked for."""
    sizes = np.nan_to_num(np.abs(by_row(fit, ask.by)))
    last = sizes[fit.place(most_extreme(fit, ask)[-1])]
    return [int(row) + 1 for row in fit.kept[np.isclose(sizes, last, rtol=1e-9, atol=0)]]


def vif(fit: Fit, ask: Ask) -> Any:
    """For a whole factor this is the generalised VIF, as car::vif gives it."""
    own = np.array([ask.term in (column.name, column.term) for column in fit.model.slopes])
    covariance = fit.results.normalized_cov_params[1:, 1:]
    spread = np.sqrt(np.diag(covariance))
    correlations = covariance / np.outer(spread, spread)
    within, among_others = (np.linalg.det(correlations[np.ix_(chosen, chosen)]) for chosen in (own, ~own))
    return within * among_others / np.linalg.det(correlations)


def vif_uncentred(fit: Fit, ask: Ask) -> Any:
    j, x = fit.column(ask), fit.x / fit.lengths
    return 1 / (1 - OLS(x[:, j], np.delete(x, [0, j], axis=1), hasconst=False).fit().rsquared)


def _breusch_pagan(fit: Fit, on_fitted: bool = False, studentize: bool = True) -> Any:
    from statsmodels.stats.diagnostic import het_breuschpagan

    x = np.column_stack([np.ones(fit.n), fit.results.fittedvalues]) if on_fitted else fit.x / fit.lengths
    return het_breuschpagan(fit.results.wresid, x, robust=studentize)[0]


def durbin_watson(fit: Fit, _: Ask) -> Any:
    from statsmodels.stats.stattools import durbin_watson as statistic

    return statistic(fit.results.wresid)


def residual_pattern(fit: Fit, ask: Ask) -> list[str]:
    """The clearest fault, then any other answer that the data give some support."""
    fitted = fit.results.fittedvalues
    bend = ((fitted - fitted.mean()) / fitted.std()) ** 2
    can_bend = fit.df > 1 and len(np.unique(fitted.round(9))) > len(fit.model.columns)
    with_bend = np.column_stack([fit.x / fit.lengths, bend]) * np.sqrt(fit.weights)[:, None]
    times_average = fit.leverages.max() / fit.leverages.mean()
    outlier = fit.n * 2 * stdtr(fit.df - 1, -np.nanmax(np.abs(fit.studentized)))
    # In this order, since a curve can pass for a funnel or for tracking, and one wild point for anything.
    p_values = {
        "curve": OLS(fit.results.wresid, with_bend).fit().pvalues[-1] if can_bend else 1.0,
        "funnel": chdtrc(1, _breusch_pagan(fit, on_fitted=True)),
        "tracking": ndtr((durbin_watson(fit, ask) - 2) * np.sqrt(fit.n) / 2),
        "outlier": outlier,
        "high leverage": 0.0 if times_average > 8 else _POSSIBLE / 2 if times_average > 3 else 1.0,
    }
    clear = [name for name, p in p_values.items() if p < _CLEAR]
    possible = [name for name, p in p_values.items() if _CLEAR <= p < _POSSIBLE]
    return [*(clear or ["none"]), *possible]


def _of_row(measure: str) -> Any:
    return lambda fit, ask: by_row(fit, measure)[fit.place(ask.row)]


MEASURES = {
    "leverage": leverage,
    "high_leverage_count": lambda fit, ask: (fit.leverages > ask.times_average * fit.leverages.mean()).sum(),
    **{name: _of_row(name) for name in ("standardized_residual", "studentized_residual", "cooks_distance")},
    "most_extreme": most_extreme,
    "most_extreme_from_zero": lambda fit, ask: [row - 1 for row in most_extreme(fit, ask)],
    "most_extreme_names": most_extreme_names,
    "most_extreme_ties": most_extreme_ties,
    "vif": vif,
    "vif_uncentred": vif_uncentred,
    "durbin_watson": durbin_watson,
    "breusch_pagan": lambda fit, _: _breusch_pagan(fit),
    "breusch_pagan_original": lambda fit, _: _breusch_pagan(fit, studentize=False),
    "breusch_pagan_fitted": lambda fit, _: _breusch_pagan(fit, on_fitted=True, studentize=False),
    "residual_pattern": residual_pattern,
}
