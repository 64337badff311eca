"""The particulars of a question: of which model, for which term, at what point."""

from dataclasses import dataclass, field
from typing import NamedTuple

from betahat.models.model import Column, Model
from betahat.values.variables import Variables


class Picked(NamedTuple):
    """A value that the student chose in an earlier question."""

    question: str


Point = dict[str, float | str | Picked]


@dataclass(frozen=True)
class Ask:
    model: Model
    variables: Variables = field(default_factory=Variables)
    other_models: tuple[Model, ...] = ()  # those of the same problem, which a student may confuse with this one
    points: int = 0  # how many data points are printed for work by hand

    term: str | None = None
    of: tuple[str, ...] = ()
    at: Point | None = None
    versus: Point | None = None
    row: int | None = None
    observed: float | None = None
    against: Model | None = None
    test: str | None = None  # the data set that is held out
    level: float = 0.95
    alpha: float = 0.05
    null: float = 0.0
    alternative: str = "two-sided"
    times_average: float = 2.0
    cutoff: float = 3.0
    by: str = ""
    count: int | None = None
    k: int | None = None
    standardize: bool = False
    exact_t: bool = False

    @property
    def column(self) -> Column:
        return self.model.column(self.term or "")

    @property
    def has_picks(self) -> bool:
        return any(isinstance(value, Picked) for value in (self.at or {}).values())
