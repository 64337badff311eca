"""The cells of a workbook as text. A cell with an error, or a formula that was never calculated, is not empty."""

import io
import re
import zipfile
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element
from python_calamine import CalamineError, CalamineWorkbook

from betahat.storage.office import Package
from betahat.values import limits
from betahat.values.errors import UnreadableError

_Cell = tuple[int, int, str]  # row and column from 0, and the text
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_MOST_REPEATS = 1000  # an OpenDocument sheet ends in a million empty rows, written as one


def workbook_sheets(data: bytes) -> list[list[list[str]]]:
    try:
        # The library shows such cells as empty, so they are taken from the file's own markup.
        valueless = _valueless_cells(Package(data), len(data)) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        grids = {name: book.get_sheet_by_name(name).to_python(False) for name in book.sheet_names}
    except (CalamineError, zipfile.BadZipFile, etree.XMLSyntaxError, KeyError) as error:
        raise UnreadableError("The spreadsheet is damaged or has a password. Save it again, or as CSV.") from error
    sheets = {name: [[_cell_text(cell) for cell in row] for row in grid] for name, grid in grids.items()}
    for name, rows in sheets.items():
        if cells := valueless.get(name):
            _fill_in(rows, cells, len(data))
    return list(sheets.values())


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


def _fill_in(rows: list[list[str]], cells: list[_Cell], file_size: int) -> None:
    height = max(len(rows), 1 + max(row for row, _, _ in cells))
    width = max(*map(len, rows[:1]), 0, 1 + max(column for _, column, _ in cells))
    _refuse_far_cells(height * width, file_size)
    rows += [[] for _ in range(height - len(rows))]
    for own in rows:
        own += [""] * (width - len(own))
    for row, column, text in cells:
        rows[row][column] = rows[row][column] or text


def _refuse_far_cells(area: int, file_size: int) -> None:
    """A sheet is loaded as a full grid, so one stray cell at XFD1048576 would take all our memory."""
    if area > min(limits.TABLE_CELLS, 20 * file_size + 10**5):
        raise UnreadableError("The spreadsheet has cells far from the rest. Copy the table to a new file.")


def _valueless_cells(package: Package, file_size: int) -> dict[str, list[_Cell]]:
    if package.has("content.xml"):
        has_formulas = b":formula=" in package.read("content.xml")
        tables = package.part("content.xml").iter(f"{_TABLE}table") if has_formulas else ()
        return {table.get(f"{_TABLE}name", ""): list(_in_opendocument(table)) for table in tables}
    targets = {link.get("Id"): link.get("Target", "") for link in package.part("xl/_rels/workbook.xml.rels")}
    found = {}
    for sheet in package.part("xl/workbook.xml").iter("{*}sheet"):
        target = targets.get(next((value for name, value in sheet.items() if name.endswith("}id")), None), "")
        path = target.lstrip("/") if target.startswith("/") else f"xl/{target}"
        markup = package.read(path) if package.has(path) else b""
        places = re.findall(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>/]*>', markup)
        last_column = max((letters for letters, _ in places), key=lambda letters: (len(letters), letters), default=b"")
        height = max((int(row) for _, row in places), default=0)
        _refuse_far_cells(_column_number(last_column.decode()) * height, file_size)
        if re.search(rb't="e"|<(?:\w+:)?f[ >]', markup):
            found[sheet.get("name", "")] = list(_in_excel(package.part(path)))
    return found


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _in_excel(sheet: _Element) -> Iterator[_Cell]:
    for cell in sheet.iter("{*}c"):
        place = re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))
        value, formula = cell.findtext("{*}v"), cell.findtext("{*}f")
        # A formula whose result is the empty text was calculated.
        is_uncalculated = formula is not None and not value and cell.get("t") != "str"
        if place and (is_uncalculated or cell.get("t") == "e"):
            yield int(place[2]) - 1, _column_number(place[1]) - 1, value or f"={formula or '?'}"


def _in_opendocument(table: _Element) -> Iterator[_Cell]:
    top = 0
    for row in table.iter(f"{_TABLE}table-row"):
        left, height = 0, int(row.get(f"{_TABLE}number-rows-repeated", 1))
        for cell in row:
            width, formula = int(cell.get(f"{_TABLE}number-columns-repeated", 1)), cell.get(f"{_TABLE}formula")
            types = [value for name, value in cell.items() if name.endswith("}value-type")]
            if formula and (not types or "error" in types):
                text = "".join(map(str, cell.itertext())).strip() or re.sub(r"^\w+:", "", formula)
                area = range(min(height * width, _MOST_REPEATS))
                yield from ((top + place // width, left + place % width, text) for place in area)
            left += width
        top += height
