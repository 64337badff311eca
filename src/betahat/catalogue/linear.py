"""The text of formulas that add up coefficients: predictions, differences, and a group's line."""

from collections.abc import Callable, Iterable

from betahat.expressions.parse import deparse, parse
from betahat.expressions.tree import Expr, Name, rewrite
from betahat.models.ask import Ask, Picked, Point
from betahat.models.model import Column, Piece


def literal(value: float | str | Picked) -> str:
    if isinstance(value, Picked):
        return f"picked[{value.question}]"
    text = f"{value:.12g}"
    return f"({text})" if text.startswith("-") else text


def piece_at(piece: Piece, at: Point) -> str:
    if piece.codes:
        return literal(dict(piece.codes)[str(at[piece.variables[0]])])
    if piece.needs_data:
        return f"basis[{piece.name}]"

    def put_in(node: Expr) -> Expr | None:
        return parse(literal(at[node.name])) if isinstance(node, Name) else None

    return f"({deparse(rewrite(piece.expression, put_in))})"


def product(column: Column, factors: Iterable[str]) -> str | None:
    """A coefficient times some factors, or None where a dummy makes it vanish."""
    kept = [factor for factor in factors if factor != "1"]
    return None if "0" in kept else " * ".join([f"coefficient[{column.name}]", *kept])


def total(parts: Iterable[str | None]) -> str | None:
    return " + ".join(part for part in parts if part) or None


def combination(ask: Ask, at: Point | None, keep: Callable[[Column], bool] = lambda _: True) -> str | None:
    """The fitted equation with a point put in."""
    if at is None:
        return None
    columns = filter(keep, ask.model.columns)
    return total(product(column, (piece_at(piece, at) for piece in column.pieces)) for column in columns)


def collapsed(ask: Ask) -> dict[Column, str]:
    """The equation that remains when `at` fixes some variables: each remaining column, with its coefficient."""
    at = ask.at or {}
    parts: dict[Column, list[str | None]] = {}
    for column in ask.model.columns:
        fixed = [piece for piece in column.pieces if set(piece.variables) <= set(at)]
        free = Column(tuple(piece for piece in column.pieces if piece not in fixed))
        parts.setdefault(free, []).append(product(column, (piece_at(piece, at) for piece in fixed)))
    return {column: formula for column, summands in parts.items() if (formula := total(summands))}
