"""What a catalogue entry is made of.

A formula names other quantities, which inherit the question's particulars; `coefficient[TV]` sets the first
particular that the named quantity takes. A formula that depends on the model is a function that returns its text.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from betahat.models.ask import Ask
from betahat.values.kinds import Kind

Formula = str | Callable[[Ask], str | Iterable[str] | None]
Condition = Callable[[Ask], bool]


def always(_: Ask) -> bool:
    return True


def simple(ask: Ask) -> bool:
    return ask.model.is_simple


def through_origin(ask: Ask) -> bool:
    return ask.model.is_through_origin


def has_intercept(ask: Ask) -> bool:
    return ask.model.has_intercept


def unweighted(ask: Ask) -> bool:
    return ask.model.weights is None


def simple_slope(ask: Ask) -> bool:
    return ask.model.is_simple and bool(ask.column.pieces)


def simple_intercept(ask: Ask) -> bool:
    return ask.model.is_simple and not ask.column.pieces


@dataclass(frozen=True)
class Mistake:
    """Either a wrong formula, or the right quantity for the wrong particulars (`instead`)."""

    name: str
    formula: Formula = ""
    hint: str = ""
    when: Condition = always
    instead: Callable[[Ask], Iterable[Ask]] | None = None


@dataclass(frozen=True)
class Convention:
    """Another value that is taught, or that other software prints. It is accepted with a note."""

    formula: Formula
    note: str
    when: Condition = always


@dataclass(frozen=True)
class Route:
    """One way to a quantity. Its mistakes also spoil every later quantity that is built on it."""

    formula: Formula
    mistakes: Sequence[Mistake] = ()
    when: Condition = always
    by_hand: bool = False  # nobody with software goes this way, so it excuses no rounding there
    rearranged: bool = False  # another formula solved backwards: used when nothing else leads here


@dataclass(frozen=True)
class Quantity:
    name: str
    symbol: str  # <j> stands for the term's subscript
    means: str  # may hold {term}, {at} and the other fields of prompts.py
    prompt: str = ""  # by default "Find" and what it means
    kind: Kind = Kind.NUMBER
    needs: tuple[str, ...] = ()  # particulars that must be stated; "at|row" is either
    options: tuple[str, ...] = ()
    routes: Sequence[Route] = ()
    mistakes: Sequence[Mistake] = ()  # confusions with another quantity, whatever the route
    conventions: Sequence[Convention] = ()
    fitted: bool = False  # fitting/ has a function of this name
    exact: bool = False
    unit: str = "pure"  # or response, predictor, coefficient, slope, proportion, or "" for none that we can name
    within: tuple[float, float] = (float("-inf"), float("inf"))
    cell: str = ""  # its column in a printed table, or the word that says yes
    r: str = ""  # how R gives it
    same_as: Callable[[Ask], tuple[str, Ask]] | None = None
    when: Condition = always
    only_for: str = ""  # what `when` requires, in words
    askable: bool = True

    @property
    def takes(self) -> tuple[str, ...]:
        return (*(name for need in self.needs for name in need.split("|")), *self.options)


POSITIVE = (0.0, float("inf"))
FRACTION = (0.0, 1.0)

OTHER_TERM = Mistake(
    "another-term",
    hint="This value belongs to another term of the model. Check which row of the output the question names.",
    instead=lambda ask: [replace(ask, term=name) for name in ask.model.names if name != ask.term],
)
OTHER_MODEL = Mistake(
    "another-model",
    hint="This value comes from another model. Check which predictors this question uses.",
    instead=lambda ask: [replace(ask, model=model) for model in ask.other_models],
)
ROW_FROM_ZERO = Mistake(
    "counted-from-zero",
    hint="Rows are counted from 1 here, while Python counts from 0.",
    instead=lambda ask: [replace(ask, row=ask.row + 1)] if ask.row else [],
)
