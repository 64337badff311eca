"""One model fitted to one student's rows."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from statsmodels.regression.linear_model import OLS, WLS

from betahat.expressions.parse import deparse
from betahat.fitting.frame import Array, Frame, at_point, design, values
from betahat.models.ask import Ask
from betahat.models.model import Model
from betahat.values.errors import SpecError

# R's lm() calls a column redundant when less than this share of its length is new.
_RANK_TOLERANCE = 1e-7


class Fits:
    """Every model of one frame, each fitted once."""

    def __init__(self, frame: Frame, held_out: Callable[[str], Frame]) -> None:
        self.frame, self.held_out = frame, held_out
        self._done: dict[str, Fit] = {}

    def of(self, model: Model) -> "Fit":
        if model.key not in self._done:
            self._done[model.key] = Fit(self, model)
        return self._done[model.key]


class Fit:
    def __init__(self, fits: Fits, model: Model) -> None:
        self.fits, self.model = fits, model
        self.frame, self.kept = fits.frame.complete(model.complete)
        self.n = len(self.kept)
        self.df = self.n - len(model.columns)
        if self.df < 1:
            cause = f"{model.text} has {len(model.columns)} coefficients and only {self.n} complete rows."
            raise SpecError(cause, "Use more rows or fewer terms.")
        self.y: Array = values(model.response, self.frame)
        self.x = design(model, self.frame, self.frame, self.n)
        self.weights: Array = np.ones(self.n) * values(model.weights, self.frame) if model.weights else np.ones(self.n)
        self._refuse_undefined()
        # statsmodels' pseudo-inverse drops small singular values, which ruins a raw fifth power.
        # Columns of equal length keep them all, and change nothing but the scale of each coefficient.
        self.lengths: Array = np.sqrt(np.einsum("ij,ij->j", self.x, self.x))
        scaled = self.x / np.where(self.lengths > 0, self.lengths, 1)
        self._refuse_redundant(scaled)
        constant = model.has_intercept
        self.results: Any = (
            (
                WLS(self.y, scaled, self.weights, hasconst=constant)
                if model.weights
                else OLS(self.y, scaled, hasconst=constant)
            )
            .fit()
            ._results
        )

    def _refuse_undefined(self) -> None:
        if np.isfinite(self.x.sum() + self.y.sum() + self.weights.sum()) and self.weights.min() > 0:
            return
        columns = {deparse(self.model.response): self.y} | dict(zip(self.model.names, self.x.T, strict=True))
        columns["the weight"] = np.where(self.weights > 0, self.weights, np.nan)
        name, column = next(((k, v) for k, v in columns.items() if not np.isfinite(v).all()), ("a column", self.y))
        row = self.kept[np.argmin(np.isfinite(column))] + 1
        raise SpecError(f"{name} is undefined in row {row}.", "Logs and weights need positive numbers.")

    def _refuse_redundant(self, scaled: Array) -> None:
        new_shares = np.abs(np.diagonal(np.linalg.qr(scaled, mode="raw")[0]))
        if new_shares.min() < _RANK_TOLERANCE:
            kept: list[int] = []
            for j in range(scaled.shape[1]):
                if abs(np.linalg.qr(scaled[:, [*kept, j]])[1][-1, -1]) >= _RANK_TOLERANCE:
                    kept.append(j)
            redundant = ", ".join(name for j, name in enumerate(self.model.names) if j not in kept)
            raise SpecError(
                f"{self.model.text} is rank deficient: the other terms already determine {redundant}.", "Remove them."
            )

    @cached_property
    def coefficients(self) -> Array:
        coefficients: Array = self.results.params / self.lengths
        return coefficients

    @cached_property
    def leverages(self) -> Array:
        hat: Array = np.einsum("ij,ji->i", self.results.model.wexog, self.results.model.pinv_wexog)
        return hat

    @cached_property
    def standardized(self) -> Array:
        with np.errstate(all="ignore"):
            residuals: Array = self.results.wresid / np.sqrt(self.results.scale * (1 - self.leverages))
        return residuals

    @cached_property
    def studentized(self) -> Array:
        # The closed form: statsmodels would refit the model once for each row.
        with np.errstate(all="ignore"):
            residuals: Array = self.standardized * np.sqrt((self.df - 1) / (self.df - self.standardized**2))
        return residuals

    @cached_property
    def cooks_distances(self) -> Array:
        with np.errstate(all="ignore"):
            distances: Array = self.standardized**2 / self.x.shape[1] * self.leverages / (1 - self.leverages)
        return distances

    def place(self, row: int | None) -> int:
        """Where a row of the student's file, counted from 1, is among the fitted rows."""
        place = int(np.searchsorted(self.kept, (row or 0) - 1))
        if place == self.n or self.kept[place] + 1 != row:
            raise SpecError(f"row {row} is not among the complete rows.", f"Rows count from 1 to {self.kept[-1] + 1}.")
        return place

    def column(self, ask: Ask) -> int:
        return (
            self.model.names.index(ask.term or "")
            if ask.term in self.model.names
            else self.model.columns.index(ask.column)
        )

    def point(self, ask: Ask) -> Array:
        """The row of the design matrix for a question's `at` or `row`."""
        row: Array = (
            self.x[self.place(ask.row)] if ask.at is None else design(self.model, at_point(ask.at), self.frame, 1)[0]
        )
        return row

    def keeping(self, terms: list[str]) -> "Fit":
        return self.fits.of(self.model.keeping(terms))
