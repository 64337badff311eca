"""A student's documents, gathered into one sheet."""

import re
from collections.abc import Iterable
from itertools import takewhile

from betahat.answers.documents import Document
from betahat.answers.labels import Labels
from betahat.answers.lines import read_text
from betahat.answers.sheet import Sheet
from betahat.storage.tables import Rows


def read_sheet(documents: Iterable[Document], labels: Labels) -> Sheet:
    sheet, problems, used = Sheet(), [], []
    for document in documents:
        before = sum(map(len, sheet.answers.values()))
        if not sum(_read_table(rows, labels, sheet) for rows in document.sheets):
            read_text(document.as_text, labels, sheet)
        if document.problem:
            problems.append(f"{document.name} cannot be read. {document.problem}")
        elif sum(map(len, sheet.answers.values())) > before:
            used.append(document.name)
    if len(used) > 1:
        sheet.notes.append(f"Answers were taken from several files: {', '.join(used)}.")
    if not sheet.answers:
        advice = f"Start each on a new line with its id, as in “{next(iter(labels.shapes))}: …”."
        sheet.problem = " ".join(problems) or f"No answers were found. {advice}"
    elif problems:
        sheet.notes += problems
        sheet.unplaced = problems[0]
    return sheet


def _read_table(rows: Rows, labels: Labels, sheet: Sheet) -> bool:
    """Questions down a column, or across a row with the answers beneath."""
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    answer_column, found = None, False
    for place, row in enumerate(rows):
        named = {j: name for j, cell in enumerate(row[:500]) if len(cell) < 60 and (name := labels.cell(cell))}
        headings = [
            j
            for j, cell in enumerate(row)
            if re.fullmatch(r"(?i)\s*(?:(?:my|your|final) )?(?:answers?|responses?|values?|results?)\s*", cell)
        ]
        if headings and not found:
            answer_column = headings[0] if sum(map(bool, row)) > 2 or (headings[0] == 0 and row[1:]) else None
        elif len({name for name in named.values() if name in labels.shapes}) > 1 and place + 1 < len(rows):
            for below in rows[place + 1 :][:50]:
                for j, name in named.items():
                    sheet.add(name, below[j] if j < len(below) else "", labels)
            return True
        elif named:
            j = max(column for column, name in named.items() if name == next(iter(named.values())))
            cells = row[j + 1 :]
            if answer_column is not None and named[j] in labels.shapes:
                # An answer may spill into the next cells; a remark there is no part of it.
                beyond = row[answer_column + 1 : j if j > answer_column else None]
                spilled = takewhile(lambda cell: re.fullmatch(r"\s*(?:-?[\d.]+|[a-z])\s*", cell), beyond)
                cells = [*row[answer_column : answer_column + 1], *spilled]
            sheet.add(named[j], _rejoined([cell for cell in cells if cell.strip()]), labels)
            found |= named[j] in labels.shapes
        elif found and any(re.search(r"\d", cell) for cell in row[1:]):
            sheet.strays.append(", ".join(row))
    return found


def _rejoined(cells: list[str]) -> str:
    """Commas that nobody quoted split an answer: 0,0475 or (1.5, 2.5)."""
    is_decimal = len(cells) == 2 and re.fullmatch(r"\s*-?\d+", cells[0]) and cells[1].isdigit()
    return ",".join(cells) if is_decimal else ", ".join(cell.strip() for cell in cells)
