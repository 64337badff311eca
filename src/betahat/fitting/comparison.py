"""Stepwise selection, nearest neighbours and test error."""

from typing import Any

import numpy as np
from scipy.special import fdtrc

from betahat.fitting.fit import Fit
from betahat.fitting.frame import Array, Frame, design, values
from betahat.models.ask import Ask
from betahat.values.errors import SpecError


def _worth(smaller: Fit, larger: Fit, ask: Ask) -> float:
    """Positive if the larger model is preferred, and the more so the larger."""
    if ask.by == "aic":
        return float(smaller.results.aic - larger.results.aic)
    q = smaller.df - larger.df
    p = fdtrc(q, larger.df, max(smaller.results.ssr - larger.results.ssr, 0) / q / larger.results.scale)
    return float(np.log(ask.alpha) - np.log(max(p, 1e-300)))


def _to_add(fit: Fit, terms: list[str], ask: Ask) -> str | None:
    outside = [term for term in fit.model.terms if term not in terms]
    # An interaction waits for its main effects.
    ready = [term for term in outside if not any(fit.model.is_marginal(other, [term]) for other in outside)]
    larger = {term: fit.keeping([*terms, term]) for term in ready}
    best = min(
        larger, key=lambda term: getattr(larger[term].results, "aic" if ask.by == "aic" else "ssr"), default=None
    )
    return best if best and (ask.count or _worth(fit.keeping(terms), larger[best], ask) > 0) else None


def _to_drop(fit: Fit, terms: list[str], ask: Ask, forced: bool = False) -> str | None:
    worth = {
        term: _worth(fit.keeping([other for other in terms if other != term]), fit.keeping(terms), ask)
        for term in terms
        if not fit.model.is_marginal(term, terms)
    }
    weakest = min(worth, key=worth.__getitem__, default=None)
    return weakest if weakest and (forced or worth[weakest] < 0) else None


def _select(fit: Fit, ask: Ask, adds: bool, drops: bool) -> list[str]:
    terms = [] if adds else list(fit.model.terms)
    # The bound also ends the cycles that mixed selection can fall into.
    for _ in range(ask.count or 4 * len(fit.model.terms)):
        if drops and (weakest := _to_drop(fit, terms, ask, forced=bool(ask.count) and not adds)):
            terms.remove(weakest)
        elif adds and (best := _to_add(fit, terms, ask)):
            terms.append(best)
        else:
            break
    return terms


def _distances(fit: Fit, ask: Ask, points: Array) -> Array:
    if (ask.k or 0) > fit.n:
        raise SpecError(f"k is {ask.k}, and there are only {fit.n} rows.", "Lower k.")
    spread = fit.x.std(axis=0, ddof=1) if ask.standardize else np.ones(fit.x.shape[1])
    spread[spread == 0] = 1
    squared = np.array([(((fit.x - point) / spread) ** 2).sum(axis=1) for point in points])
    rounded: Array = np.round(squared / (squared.max() or 1), 13)
    return rounded


def _knn(fit: Fit, ask: Ask, points: Array) -> Array:
    nearest = np.argsort(_distances(fit, ask, points), axis=1, kind="stable")[:, : ask.k]
    means: Array = fit.y[nearest].mean(axis=1)
    return means


def knn_ties(fit: Fit, ask: Ask) -> list[float]:
    """The least and greatest prediction under any rule for breaking ties."""
    distances = _distances(fit, ask, fit.point(ask)[None])[0]
    return [float(fit.y[np.lexsort((sign * fit.y, distances))[: ask.k]].mean()) for sign in (1, -1)]


def _held_out(fit: Fit, ask: Ask) -> tuple[Array, Array]:
    whole: Frame = fit.fits.held_out(ask.test or "")
    if missing := [name for name in fit.model.complete if name not in whole.dataset.texts]:
        raise SpecError(f"the test data have no column {missing[0]}.", "Give them the columns of the training data.")
    frame, kept = whole.complete(fit.model.complete)
    return design(fit.model, frame, fit.frame, len(kept)), values(fit.model.response, frame)


def test_rss(fit: Fit, ask: Ask) -> Any:
    x, y = _held_out(fit, ask)
    return ((y - x @ fit.coefficients) ** 2).sum()


def knn_test_mse(fit: Fit, ask: Ask) -> Any:
    x, y = _held_out(fit, ask)
    return ((y - _knn(fit, ask, x)) ** 2).mean()


MEASURES = {
    "forward_selection": lambda fit, ask: _select(fit, ask, adds=True, drops=False),
    "backward_selection": lambda fit, ask: _select(fit, ask, adds=False, drops=True),
    "mixed_selection": lambda fit, ask: _select(fit, ask, adds=True, drops=True),
    "knn_prediction": lambda fit, ask: _knn(fit, ask, fit.point(ask)[None])[0],
    "knn_prediction_ties": knn_ties,
    "knn_test_mse": knn_test_mse,
    "test_size": lambda fit, ask: len(_held_out(fit, ask)[1]),
    "test_rss": test_rss,
}
