"""What summary() and anova() print. Each function bears the name of its catalogue quantity."""

from typing import Any

import numpy as np
from scipy.special import stdtr, stdtrit

from betahat.fitting.fit import Fit
from betahat.fitting.frame import Array, at_point, piece_values
from betahat.models.ask import Ask
from betahat.values.errors import SpecError


def _x(fit: Fit) -> Array:
    return fit.x[:, -1]


def _products(a: Array, b: Array) -> Any:
    return (a - a.sum() / len(a)) @ (b - b.sum() / len(b))


def _one_variable(v: str) -> dict[str, Any]:
    def of(fit: Fit) -> Array:
        return _x(fit) if v == "x" else fit.y

    return {
        v: lambda fit, ask: of(fit)[fit.place(ask.row)],
        f"sum_{v}": lambda fit, _: of(fit).sum(),
        f"sum_{v}{v}": lambda fit, _: of(fit) @ of(fit),
        f"mean_{v}": lambda fit, _: of(fit).sum() / fit.n,
        f"s{v}{v}": lambda fit, _: _products(of(fit), of(fit)),
        f"var_{v}": lambda fit, _: _products(of(fit), of(fit)) / (fit.n - 1),
        f"sd_{v}": lambda fit, _: np.sqrt(_products(of(fit), of(fit)) / (fit.n - 1)),
    }


def _correlation(a: Array, b: Array) -> Any:
    return _products(a, b) / np.sqrt(_products(a, a) * _products(b, b))


def correlation(fit: Fit, ask: Ask) -> Any:
    frame, _ = fit.fits.frame.complete(ask.of)
    return _correlation(*(frame[name] for name in ask.of))


def level_mean(fit: Fit, ask: Ask) -> Any:
    return fit.y[fit.frame[f"{fit.model.predictors[0]} as text"] == ask.term].mean()


def standard_error(fit: Fit, ask: Ask) -> Any:
    j = fit.column(ask)
    return fit.results.bse[j] / fit.lengths[j]


def t_statistic(fit: Fit, ask: Ask) -> Any:
    return (fit.coefficients[fit.column(ask)] - ask.null) / standard_error(fit, ask)


def p_value(fit: Fit, ask: Ask) -> Any:
    t = t_statistic(fit, ask)
    if ask.alternative == "two-sided":
        return 2 * stdtr(fit.df, -abs(t))
    return stdtr(fit.df, t if ask.alternative == "less" else -t)


def tss(fit: Fit, _: Ask) -> Any:
    return fit.results.centered_tss if fit.model.has_intercept else fit.results.uncentered_tss


def rss_reduced(fit: Fit, ask: Ask) -> Any:
    assert ask.against
    reduced = fit.fits.of(ask.against)
    span = np.linalg.qr(fit.x)[0]
    beyond = reduced.x - span @ (span.T @ reduced.x)
    if (
        reduced.df <= fit.df
        or not np.array_equal(reduced.y, fit.y)
        or (np.linalg.norm(beyond, axis=0) > 1e-6 * reduced.lengths).any()
    ):
        raise SpecError(
            f"{ask.against.text} is not nested in {fit.model.text}.", "Name a smaller model of the same response."
        )
    return reduced.results.ssr


def partial_f(fit: Fit, ask: Ask) -> Any:
    assert ask.against
    return (rss_reduced(fit, ask) - fit.results.ssr) / (fit.fits.of(ask.against).df - fit.df) / fit.results.scale


def _rss_with(fit: Fit, terms: list[str]) -> Any:
    return fit.keeping(terms).results.ssr if terms or fit.model.has_intercept else fit.results.uncentered_tss


def anova_ss(fit: Fit, ask: Ask) -> Any:
    terms = list(fit.model.terms)
    place = terms.index(fit.model.term(ask.term or ""))
    return _rss_with(fit, terms[:place]) - _rss_with(fit, terms[: place + 1])


def anova_ss_last(fit: Fit, ask: Ask) -> Any:
    return _rss_with(fit, [term for term in fit.model.terms if term != ask.term]) - fit.results.ssr


def basis(fit: Fit, ask: Ask) -> Any:
    piece = next(piece for column in fit.model.columns for piece in column.pieces if piece.name == ask.term)
    return piece_values(piece, at_point(ask.at or {}), fit.frame)[0]


def prediction(fit: Fit, ask: Ask) -> Any:
    return fit.point(ask) @ fit.coefficients


def residual(fit: Fit, ask: Ask) -> Any:
    return fit.results.resid[fit.place(ask.row)]


MEASURES = {
    **_one_variable("x"),
    **_one_variable("y"),
    "n": lambda fit, _: fit.n,
    "sum_xy": lambda fit, _: _x(fit) @ fit.y,
    "sxy": lambda fit, _: _products(_x(fit), fit.y),
    "cov_xy": lambda fit, _: _products(_x(fit), fit.y) / (fit.n - 1),
    "r": lambda fit, _: _correlation(_x(fit), fit.y),
    "correlation": correlation,
    "level_mean": level_mean,
    "coefficient": lambda fit, ask: fit.coefficients[fit.column(ask)],
    "standard_error": standard_error,
    "t_statistic": t_statistic,
    "p_value": p_value,
    "t_critical": lambda fit, ask: stdtrit(fit.df, (1 + ask.level) / 2),
    "rss": lambda fit, _: fit.results.ssr,
    "tss": tss,
    "ess": lambda fit, _: fit.results.ess,
    "rse": lambda fit, _: np.sqrt(fit.results.scale),
    "r_squared": lambda fit, _: fit.results.rsquared,
    "adjusted_r_squared": lambda fit, _: fit.results.rsquared_adj,
    # R counts σ as one more parameter.
    "aic": lambda fit, _: fit.results.aic + 2,
    "bic": lambda fit, _: fit.results.bic + np.log(fit.n),
    "f_statistic": lambda fit, _: fit.results.fvalue,
    "rss_reduced": rss_reduced,
    "partial_f": partial_f,
    "anova_ss": anova_ss,
    "anova_ss_last": anova_ss_last,
    "basis": basis,
    "prediction": prediction,
    "residual": residual,
}
