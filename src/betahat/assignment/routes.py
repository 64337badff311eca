"""Which of the catalogue's routes lead from what is given to what is asked."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from betahat.assignment.plan import Given, Measured, Printed, Rows, Source
from betahat.catalogue.entry import Formula, Quantity, Route
from betahat.catalogue.index import CATALOGUE, look_up
from betahat.expressions.parse import parse
from betahat.expressions.tree import Expr, Known, Name, Op, Step, names, rewrite
from betahat.models.ask import Ask
from betahat.models.model import Model
from betahat.storage.writing import digest
from betahat.values.errors import SpecError
from betahat.values.kinds import INTERCEPT

_MOST_TREES = 16
_CONTEXT = ("model", "variables", "other_models", "points")
PARTICULARS = {particular.name: particular.default for particular in fields(Ask) if particular.name not in _CONTEXT}


@dataclass
class Option:
    """A route, with the node that each of its names stands for."""

    route: Route
    formula: Expr
    inputs: dict[Name, Node]

    @property
    def cost(self) -> float:
        return max((node.cost for node in self.inputs.values()), default=0) + self.route.rearranged

    def tree(self, varied: Name | None = None, by: Expr | None = None) -> Expr:
        def put_in(part: Expr) -> Expr | None:
            if isinstance(part, Op) and part.op == "()":
                return rewrite(part.args[0], put_in)
            return (by if part == varied else self.inputs[part].trees[0]) if isinstance(part, Name) else None

        return rewrite(self.formula, put_in)


@dataclass(eq=False)
class Node:
    """One quantity with its particulars."""

    id: str
    symbol: str
    quantity: Quantity
    ask: Ask | None
    finder: Finder
    known: Known | None = None
    options: list[Option] = field(default_factory=list)
    cost: float = math.inf  # how many formulas must be solved backwards, one after another, to get here

    @property
    def is_reachable(self) -> bool:
        return self.cost < math.inf

    @cached_property
    def trees(self) -> list[Expr]:
        """Each best route, then each again with one input found another way."""
        return [self.known] if self.known else self.through([o for o in self.options if o.cost == self.cost])

    def through(self, options: list[Option]) -> list[Expr]:
        formulas = [option.tree() for option in options]
        others = [
            (rank, option, name, tree)
            for option in options
            for name, node in option.inputs.items()
            for rank, tree in enumerate(node.trees[1:])
        ]
        others.sort(key=lambda other: other[0])
        formulas += [option.tree(name, tree) for _, option, name, tree in others[: max(_MOST_TREES - len(formulas), 0)]]
        return [Step(self.id, self.symbol, formula, self.quantity.exact) for formula in formulas]


class Finder:
    """Finds nodes for one setting: some givens, or else data and software."""

    def __init__(
        self,
        problem: int,
        sources: dict[str, Source],
        model: Model | None,
        givens: tuple[Given, ...],
        software: Rows | None,
    ) -> None:
        self.problem, self.sources, self.model, self.software = problem, sources, model, software
        self.givens = {(given.name, given.entry): given for given in givens}
        self.picks: dict[str, Node] = {}
        self.nodes: dict[str, Node] = {}
        self._fresh: list[Node] = []

    def find(self, name: str, ask: Ask) -> Node | None:
        """None if the quantity makes no sense for these particulars."""
        node = self._node(name, ask)
        self._settle()
        return node

    def options(self, route: Route, formula: Formula, ask: Ask) -> list[Option]:
        options = self._options(route, formula, ask)
        self._settle()
        return options

    def named(self, name: Name, ask: Ask) -> Node | None:
        node = self._named(name, ask)
        self._settle()
        return node

    def measured(self, rows: Rows, name: str, ask: Ask) -> str:
        """Register a number that comes from the data, and return the name of its fact."""
        fact = f"{name}:{digest(repr((rows, _identity(ask))))}"
        self.sources[fact] = Measured(rows, name, replace(ask, other_models=()))
        return fact

    def printed(self, node: Node, figures: int | None) -> str:
        fact = f"{node.id}:printed to {figures}"
        self.sources[fact] = Printed(node.trees[0], figures)
        return fact

    def _settle(self) -> None:
        changed = True
        while changed:
            changed = False
            for node in reversed(self._fresh):
                cost = 0 if node.known else min((option.cost for option in node.options), default=math.inf)
                changed, node.cost = changed or cost < node.cost, cost
        self._fresh.clear()

    def _node(self, name: str, ask: Ask) -> Node | None:
        quantity, ask = look_up(name, ask)
        ask = replace(ask, **{key: default for key, default in PARTICULARS.items() if key not in quantity.takes})  # type: ignore[arg-type]
        key = f"{quantity.name}:{digest(repr((self.problem, _identity(ask))))}"
        if key in self.nodes:
            return self.nodes[key]
        if not applies(quantity, ask):
            return None
        node = self.nodes[key] = Node(key, symbol_of(quantity, ask), quantity, ask, self)
        self._fresh.append(node)
        if fact := self._fact(quantity, ask):
            node.known = Known(key, node.symbol, fact, quantity.exact)
        else:
            node.options = [option for route in quantity.routes for option in self._options(route, route.formula, ask)]
        return node

    def _fact(self, quantity: Quantity, ask: Ask) -> str | None:
        if self.software:
            complete = ask.at is None or set(ask.model.predictors) <= set(ask.at)
            usable = quantity.fitted and complete and not ask.has_picks and ask.observed is None
            return self.measured(self.software, quantity.name, ask) if usable else None
        if ask.model != self.model or ask.null:
            return None
        index = ask.term if "term" in quantity.takes else str(ask.row)
        given = self.givens.get((quantity.name, index))
        if not given and ask.term != INTERCEPT:
            given = self.givens.get((quantity.name, None))
        return given.fact if given and (quantity.name != "p_value" or ask.alternative == "two-sided") else None

    def _named(self, name: Name, ask: Ask) -> Node | None:
        if name.name == "picked":
            return self.picks[name.index or ""]
        if name.index is not None and "row" in CATALOGUE[name.name].takes:
            ask = replace(ask, row=int(name.index), at=None, observed=None)
        elif name.index is not None:
            ask = replace(ask, term=name.index)
        return self._node(name.name, ask)

    def _options(self, route: Route, formula: Formula, ask: Ask) -> list[Option]:
        try:
            texts = (formula if isinstance(formula, str) else formula(ask)) if route.when(ask) else None
        except KeyError:  # `at` lacks a variable that this formula needs
            return []
        options = []
        for text in [texts] if isinstance(texts, str) else texts or ():
            tree = parse(text, trusted=True)
            inputs = {name: node for name in names(tree) if (node := self._named(name, ask))}
            if len(inputs) == len(names(tree)):
                options.append(Option(route, tree, inputs))
        return options


def _identity(ask: Ask) -> list[object]:
    particulars = [getattr(ask, name) for name in PARTICULARS]
    return [
        ask.model.key,
        *(p.key if isinstance(p, Model) else sorted(p.items()) if isinstance(p, dict) else p for p in particulars),
    ]


def unmet_need(quantity: Quantity, ask: Ask) -> str | None:
    return next(
        (need for need in quantity.needs if all(getattr(ask, name) in (None, (), "") for name in need.split("|"))), None
    )


def applies(quantity: Quantity, ask: Ask) -> bool:
    if unmet_need(quantity, ask):
        return False
    if takes_whole_term(quantity) and ask.term == INTERCEPT:
        return False
    if ask.term and quantity.askable and ask.term not in (*ask.model.names, *ask.model.terms):
        return False
    try:
        if ask.term and quantity.askable and not takes_whole_term(quantity):
            ask.model.column(ask.term)
        return quantity.when(ask)
    except SpecError:
        return False


def takes_whole_term(quantity: Quantity) -> bool:
    return quantity.name.startswith("anova_") or quantity.name in ("vif", "r_squared_others")


def symbol_of(quantity: Quantity, ask: Ask) -> str:
    if ask.term == INTERCEPT:
        subscript = "0"
    elif ask.term and len(ask.model.slopes) == 1 and ask.term in ask.model.names:
        subscript = "1"
    elif ask.term:
        subscript = "{" + ask.term.replace("{", "(").replace("}", ")") + "}"
    else:
        return quantity.symbol.replace("_<j>", f"_{ask.row}" if ask.row else "")
    return quantity.symbol.replace("<j>", subscript)
