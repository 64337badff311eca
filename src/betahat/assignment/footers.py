"""Lines under a table of data that are no observations: totals, averages and notes."""

import math
import re
from collections.abc import Callable, Sequence

from betahat.storage import tables

_CLOSE = 0.005  # a total is usually shown rounded


def is_footer(row: list[str], above: Sequence[list[str]], number: Callable[[str], float | None]) -> bool:
    """Average may also be a level of a factor, so the rest of the row must show that it sums up those above."""
    place, label = next((place, cell) for place, cell in enumerate(row) if cell)
    if sum(map(bool, row)) == 1 and re.search(r"[^\W\d] |: |^# ", label):
        return True
    if not tables.is_total(row):
        return False
    data = [other for other in above if not tables.is_total(other)]
    columns = [[number("".join(other[j : j + 1])) for other in data] for j in range(len(row))]
    if data and all(value is not None for value in columns[place]):
        return True  # a word in a column of numbers, or in none
    summaries = [_sums_up(number(cell), columns[j]) for j, cell in enumerate(row) if cell and j != place]
    return all(summaries) and not any(other[place : place + 1] == [label] for other in above)


def _sums_up(value: float | None, column: list[float | None]) -> bool:
    numbers = [own for own in column if own is not None and not math.isnan(own)]
    if value is None or not numbers:
        return False
    total = math.fsum(numbers)
    return any(math.isclose(value, own, rel_tol=_CLOSE, abs_tol=_CLOSE) for own in (total, total / len(numbers)))
