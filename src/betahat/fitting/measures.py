"""The one door into fitting: a quantity's name and particulars in, plain Python values out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from betahat.fitting import comparison, diagnostics, estimates
from betahat.fitting.fit import Fit, Fits
from betahat.fitting.frame import Frame
from betahat.models.ask import Ask
from betahat.models.dataset import Dataset

MEASURES: dict[str, Callable[[Fit, Ask], Any]] = {**estimates.MEASURES, **diagnostics.MEASURES, **comparison.MEASURES}
MEASURES |= {
    # For plots, printed output and the points that students pick.
    "large_value": lambda fit, ask: np.unique(fit.frame[ask.of[0]])[-(ask.count or 1)],
    "column_values": lambda fit, ask: fit.frame[ask.of[0]].tolist(),
    "y_values": lambda fit, _: fit.y.tolist(),
    "fitted_values": lambda fit, _: fit.results.fittedvalues.tolist(),
    "row_values": lambda fit, ask: diagnostics.by_row(fit, ask.by).tolist(),
}


class Library:
    """The data sets of an assignment as arrays, made once for all its students."""

    def __init__(self, datasets: Mapping[str, Dataset]) -> None:
        self._frames = {name: Frame(dataset) for name, dataset in datasets.items()}

    def fits(self, dataset: str, rows: Sequence[int] | None) -> Fits:
        whole = self._frames[dataset]
        return Fits(whole if rows is None else whole.only(rows), self._frames.__getitem__)

    @staticmethod
    def measure(fits: Fits, name: str, ask: Ask) -> Any:
        with np.errstate(all="ignore"):
            value = MEASURES[name](fits.of(ask.model), ask)
        return value if isinstance(value, list) else float(value)
