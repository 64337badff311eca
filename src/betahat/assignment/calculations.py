"""A node as a calculation: its routes, and what each mistake or convention on the way would make of it."""

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from betahat.assignment.plan import Calculation, Ends, Variation
from betahat.assignment.routes import Node, Option
from betahat.catalogue.entry import Convention, Mistake, Route
from betahat.expressions.evaluate import evaluate
from betahat.expressions.tree import Expr, Known, Num, Step, ends, quantities, rewrite, walk
from betahat.values.kinds import NUMERIC, Kind


def calculation(node: Node, own_mistakes: Sequence[Variation] = ()) -> Calculation:
    usable = _ways_to(node)
    if node.known:
        # With software the key is what it prints, but a student may also work on from other printed numbers.
        honest = [option for option in usable if not (option.route.by_hand or option.route.rearranged)]
        honest = honest if node.finder.software else []
        routes = [node.known, *node.through(honest)]
    else:
        honest, routes = [option for option in usable if option.cost == node.cost], node.trees
    detours = [
        tree for option in usable if not any(option is other for other in honest) for tree in node.through([option])[:2]
    ]
    shown = next((option for option in usable if not option.route.rearranged), None) if node.known else None
    worked = node.through([shown])[0] if shown and node.finder.software else routes[0]

    right = [ends(tree) for tree in (*routes, *detours)]
    mistakes = [*own_mistakes, *_mistakes(node, usable, routes)]
    return Calculation(
        quantity=node.id,
        symbol=node.symbol,
        routes=tuple(right[: len(routes)]),
        detours=tuple(right[len(routes) :]),
        mistakes=_distinct(mistakes, right, node),
        conventions=_distinct(list(_conventions(node, routes)), right, node),
        worked=(worked,),
        exact=node.quantity.exact,
        within=node.quantity.within,
    )


def _ways_to(node: Node) -> list[Option]:
    """Every route that can be followed without already knowing the answer."""
    options = node.options
    if node.known and node.ask:
        options = [o for route in node.quantity.routes for o in node.finder.options(route, route.formula, node.ask)]
    return [option for option in options if option.cost < math.inf and node.id not in quantities(option.tree())]


def _spoiled(node: Node, change: Mistake | Convention) -> Iterator[Expr]:
    if node.ask is None or not change.when(node.ask):
        return
    if isinstance(change, Mistake) and change.instead:
        for ask in change.instead(node.ask):
            if (other := node.finder.find(node.quantity.name, ask)) and other.is_reachable:
                yield other.trees[0]
    else:
        options = node.finder.options(Route(change.formula), change.formula, node.ask)
        yield from (option.tree() for option in options if option.cost < math.inf)


def _upstream(node: Node, routes: Sequence[Expr]) -> Iterator[tuple[Node, Expr]]:
    """Each quantity on the way, with the first route that passes through it."""
    seen = {node.id}
    for route in routes:
        for part in reversed(walk(route)):
            if isinstance(part, Known | Step) and part.quantity not in seen:
                seen.add(part.quantity)
                if earlier := node.finder.nodes.get(part.quantity):
                    yield earlier, route


def _with(route: Expr, earlier: Node, instead: Expr) -> Ends:
    step = Step(earlier.id, earlier.symbol, instead, earlier.quantity.exact)
    return ends(rewrite(route, lambda part: step if getattr(part, "quantity", None) == earlier.id else None))


def _mistakes(node: Node, usable: list[Option], routes: Sequence[Expr]) -> Iterator[Variation]:
    on_routes = [mistake for option in usable for mistake in option.route.mistakes]
    for mistake in (*on_routes, *node.quantity.mistakes):
        yield from (Variation(mistake.name, mistake.hint, ends(tree)) for tree in _spoiled(node, mistake))
    # Half of all wrong decisions would fit any mistake on the way, so none is named for them.
    for earlier, route in _upstream(node, routes) if node.quantity.kind in NUMERIC else ():
        taken = [option.route for option in earlier.options if option.cost == earlier.cost]
        if earlier.quantity.name == "t_critical":
            taken = list(earlier.quantity.routes)  # software users look this up too
        for mistake in (mistake for way in taken for mistake in way.mistakes):
            for tree in _spoiled(earlier, mistake):
                yield Variation(mistake.name, mistake.hint, _with(route, earlier, tree))


def _conventions(node: Node, routes: Sequence[Expr]) -> Iterator[Variation]:
    for convention in node.quantity.conventions:
        yield from (Variation("", convention.note, ends(tree)) for tree in _spoiled(node, convention))
    for earlier, route in _upstream(node, routes):
        # A prediction on another scale is a way to state a result, and no input to a formula.
        for convention in earlier.quantity.conventions if earlier.quantity.name != "prediction" else ():
            yield from (
                Variation("", convention.note, _with(route, earlier, tree)) for tree in _spoiled(earlier, convention)
            )


class _AnyNumbers(dict[str, float]):
    """Arbitrary numbers for the facts. Formulas that agree on these agree always."""

    def __missing__(self, fact: str) -> float:
        share = 0.3 + 0.6 * zlib.crc32(fact.encode()) / 2**32
        return share * (1000 if fact.startswith(("n:", "tss:", "df_residual:")) else 1)


def _tamed(node: Expr, value: float) -> float:
    """A point such as 13,913 would swamp the arbitrary numbers, and hide a missing 1/n."""
    is_literal = isinstance(node, Num) or (isinstance(node, Step) and node.exact)
    return math.log(abs(value)) if is_literal and abs(value) > 1000 else value


def _distinct(variations: list[Variation], right: list[Ends], node: Node) -> tuple[Variation, ...]:
    """Drop what always equals the right answer, and give what always agrees with an earlier entry that one's name."""

    def signature(formulas: Ends) -> object:
        values = [evaluate(formula, _AnyNumbers(), rounder=_tamed) for formula in formulas]
        if node.quantity.kind in (Kind.YES_NO, Kind.DECISION) or not all(math.isfinite(v) and v for v in values):
            return quantities(*formulas) - {node.id}, len(walk(*formulas))
        return tuple(f"{value:.11g}" for value in values)

    seen, kept = {signature(formulas) for formulas in right}, []
    for variation in variations:
        if len(variation.ends) == len(right[0]) and (mark := signature(variation.ends)) not in seen:
            seen.add(mark)
            kept.append(variation)
    return tuple(kept)


def renamed(node: Node, symbol: str) -> Node:
    """The same quantity under a question's id, as an instructor's formula calls it."""
    twin = replace(node, symbol=symbol)
    twin.trees = [replace(tree, symbol=symbol) for tree in node.trees if isinstance(tree, Known | Step)]
    return twin
