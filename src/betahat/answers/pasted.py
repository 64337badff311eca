"""Output pasted from R, NumPy, pandas or statsmodels. The question's shape says which cell is meant."""

import re
from typing import NamedTuple

from betahat.values.errors import UnreadableError
from betahat.values.kinds import INTERCEPT, Shape
from betahat.values.spelling import squashed

_CELL = r"<? ?[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE] ?[-+]? ?\d+)?"
_ROW = re.compile(rf"\s*(.*?)((?:(?:^|\s+){_CELL})+)\s*[*.]*\s*")
# Longer headings come first, so that "mean_se" is not taken for "mean".
_HEADINGS = {
    "standard error": r"std\.? ?err(?:or|\.)?|mean_se|se\.fit|SE",
    "mean low": r"mean_ci_lower",
    "mean high": r"mean_ci_upper",
    "observation low": r"obs_ci_lower",
    "observation high": r"obs_ci_upper",
    "low": r"lwr|lower|conf\.low|\[0\.0\d+|(?:0\.5|2\.5|5) ?%",
    "high": r"upr|upper|conf\.high|0\.9\d+\]|9\d(?:\.5)? ?%",
    "p": r"Pr\(>\|?[tF]\|?\)|P>\|t\||p\.value|p[- ]value",
    "estimate": r"estimate|coef\.?",
    "t": r"t value|statistic|t",
    "mean square": r"mean[ _]sq",
    "sum of squares": r"sum[ _](?:of )?sq|ss_diff",
    "fit": r"fit|mean",
    "F": r"F value|F",
    "other": r"Res\.Df|RSS|df_resid|df_diff|ssr|Df",
}
_HEADING = re.compile("|".join(rf"(?<!\S)({pattern})(?!\S)" for pattern in _HEADINGS.values()), re.IGNORECASE)
_COEFFICIENT_ROW = ["estimate", "standard error", "t", "p", "low", "high"]
_SUMMARY_LINES = {
    "rse": r"Residual standard error:",
    "r-squared": r"(?<!Adjusted )(?<!Adj\. )R-squared(?: \(uncentered\))?:",
    "adjusted r-squared": r"Adj(?:usted|\.) R-squared(?: \(uncentered\))?:",
    "F": r"(?<!\()F-statistic:",
    "p of F": r"DF, +p-value:|Prob \(F-statistic\):",
}
_BOILERPLATE = re.compile(
    r"\w ?:  +|Signif|Residual standard|R-squared|F-statistic|~|<[a-z]{3}>|tibble|^\W+$|^\[\d\]|^\(\d+ obs"
)


class Table(NamedTuple):
    rows: dict[str, dict[str, str]]  # each row's cells, by column; a vector's one column is ""
    prose: str  # whatever the student wrote around it


def term_key(name: str) -> tuple[str, ...]:
    """R and Python spell one term differently: USYes, US[T.Yes], C(US)[T.Yes]."""
    name = re.sub(r"\bC\(([^(),]+)\)|\bfactor\(([^()]+)\)", r"\1\2", name.replace("[T.", "").replace("np.", ""))
    key = tuple(sorted(squashed(part) for part in name.split(":")))
    return ("intercept",) if key == ("const",) else key


def table_in(text: str) -> Table | None:
    lines = [line.replace("|", "  ") if line.startswith("|") else line for line in text.split("\n")]
    rows: dict[str, dict[str, str]] = {}
    prose, columns, place = [], list[str](), 0
    while place < len(lines):
        line, following = lines[place], lines[place + 1] if place + 1 < len(lines) else ""
        label, cells = _split(line)
        place += 1
        if len(headings := _headings(line)) > 1:
            columns = headings
        elif columns and len(cells) >= len(columns) - 1 + (not label):
            surplus = max(len(cells) - len(columns), 0)
            rows[re.sub(r"^\d+ +", "", label) or " ".join(cells[:surplus])] = dict(
                zip(columns, cells[surplus:], strict=False)
            )
        elif not columns and (names := _vector_names(line, following)):
            rows |= {name: {"": cell} for name, cell in zip(names, _split(following)[1], strict=True)}
            place += 1
        elif re.fullmatch(r"[^\s=]*[^\s=:]", label) and len(cells) in (4, 6):
            rows[label] = dict(zip(_COEFFICIENT_ROW, cells, strict=False))
        elif _is_series_line(line) and not columns:
            name, cell = line.rsplit(maxsplit=1)
            rows[name.strip()] = {"": cell}
        elif (
            re.search(r"\d", line) and not _BOILERPLATE.search(line) and (label or len(cells) < 5) and "1Q" not in line
        ):
            prose.append(line)
    return Table(rows, "\n".join(prose)) if rows else None


def _split(line: str) -> tuple[str, list[str]]:
    found = _ROW.fullmatch(line.strip()) if len(line) < 300 else None
    return (found[1], [cell.strip() for cell in re.findall(_CELL, found[2])]) if found else (line.strip(), [])


def _headings(line: str) -> list[str]:
    rest = _HEADING.sub("", line).replace("term", "")
    if re.search(r"[\d=]", rest) or len(rest.split()) > 1:
        return []
    return [list(_HEADINGS)[(found.lastindex or 1) - 1] for found in _HEADING.finditer(line)]


def _vector_names(line: str, following: str) -> list[str]:
    """R prints a named vector as a line of names above a line of values."""
    label, cells = _split(following)
    names = re.split(r"\s{2,}", line.strip())
    names = names if len(names) == len(cells) else line.split()
    is_value = any(re.fullmatch(_CELL, name) and not name.isdigit() for name in names)
    if label or not cells or len(names) != len(cells) or is_value or "=" in line or line.rstrip().endswith(":"):
        return []
    whole_numbers = all(name.isdigit() for name in names) and all(cell.isdigit() for cell in cells)
    return [] if whole_numbers and not following.endswith(" ") and len(names) == 1 and names != cells else names


def _is_series_line(line: str) -> bool:
    return bool(re.fullmatch(rf"\s*(?:\d+|[^\d\s=][^=]*?(?<![:\s]))\s{{2,}}{_CELL}\s*", line[:300]))


def summary_line(text: str, shape: Shape) -> str | None:
    label = _SUMMARY_LINES.get(shape.column)
    found = re.findall(rf"(?:{label}) *({_CELL})(?![,.]?\d)(?! *[-+*/=^%])", text) if label else []
    is_output = len(re.findall("|".join(_SUMMARY_LINES.values()), text)) > 1 or "degrees of freedom" in text
    return found[0] if len(found) == 1 and is_output else None


def row_for(table: Table, shape: Shape) -> dict[str, str]:
    named = [cells for name, cells in table.rows.items() if shape.row and term_key(name) == term_key(shape.row)]
    if named:
        return named[0]
    slopes = [cells for name, cells in table.rows.items() if term_key(name) != term_key(INTERCEPT)]
    if len(table.rows) == 1 or (len(slopes) == 1 and shape.row not in ("", INTERCEPT)):
        return (slopes or list(table.rows.values()))[0]
    raise UnreadableError("The pasted output has several values. Give the one that you mean.")


def cell_for(table: Table, shape: Shape) -> str:
    cells = row_for(table, shape)
    for column in (shape.column, shape.column.removesuffix(" of F"), ""):
        if column in cells:
            return cells[column]
    raise UnreadableError("The pasted output has several values. Give the one that you mean.")


def ends_for(table: Table, shape: Shape) -> tuple[str, str]:
    vector = {name: cells[""] for name, cells in table.rows.items() if "" in cells}
    if len(vector) == len(table.rows) == 2:
        low, high = vector.values()
        return low, high
    cells = {heading: cell for name, cell in vector.items() for heading in _headings(name)} or row_for(table, shape)
    for prefix in (f"{shape.column} ", ""):
        if f"{prefix}low" in cells and f"{prefix}high" in cells:
            return cells[f"{prefix}low"], cells[f"{prefix}high"]
    raise UnreadableError("The pasted output does not show which interval you mean. Give its two ends.")
