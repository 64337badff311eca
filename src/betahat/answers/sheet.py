"""A student's documents as one sheet: the text under each question, and all that is doubtful about it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from betahat.answers.documents import CODE, Document
from betahat.answers.labels import Labels, Start, spelled
from betahat.answers.reading import is_blank
from betahat.storage.tables import Rows

_ENDS_AN_ANSWER = re.compile(
    r"(?i)# \[|#{1,6} +[^\W\d][^\n]*(?<![\d*])$|\W*(?:problem"
    r"|question|part|section|exercise)\s*\d+\b|\s*(?:-{3,}|\.{3})\s*$"
)
_STRAY = re.compile(r"[*_ -]{0,4}(\w[\w .-]{0,24}?)[*_]*\s*(?::|=|\t)[*_]*\s*(\S.*)")
_NOT_A_QUESTION = re.compile(
    r"(?i)(?:(?:full |student |last |first )?name|date|due|course|class"
    r"|section|title|author|output|format|e-?mail|notes?|ps|homework.*|hw.*"
    r"|dtype|call|coefficients|residual.*|.*r-squared|f-statistic"
    r"|p-value|signif.*|answer|so|https?|instructor|professor)$"
)


@dataclass
class Sheet:
    answers: dict[str, list[str]] = field(default_factory=dict)  # more than one where an id was answered twice
    stamps: dict[str, str] = field(default_factory=dict)  # student, assignment, variant
    doubts: dict[str, str] = field(default_factory=dict)  # why anything short of full marks should go to a person
    notes: list[str] = field(default_factory=list)
    problem: str = ""  # why nothing could be read
    unplaced: str = ""  # why a blank may not be a blank

    def add(self, name: str, text: str, labels: Labels) -> None:
        text = re.sub(r"\A\s*\n", "", text).rstrip() if "\n" in text else text.strip()
        if is_blank(text):
            return
        if name not in labels.shapes:
            self.stamps.setdefault(name, text.strip().split("\n")[0].strip(" \t\"'*`,")[:200])
        elif text not in self.answers.setdefault(name, []):
            self.answers[name].append(text)


def read_sheet(documents: Iterable[Document], labels: Labels) -> Sheet:
    sheet, problems, used, strays = Sheet(), [], [], []
    for document in documents:
        before = sum(map(len, sheet.answers.values()))
        if not any([_read_table(rows, labels, sheet) for rows in document.sheets]):  # noqa: C419 - every sheet is read
            text = document.text or "\n".join("\t".join(row) for rows in document.sheets for row in rows)
            strays += _read_text(text, labels, sheet)
        if document.problem:
            problems.append(f"{document.name} cannot be read. {document.problem}")
        elif sum(map(len, sheet.answers.values())) > before:
            used.append(document.name)
    if len(used) > 1:
        sheet.notes.append(f"Answers were taken from several files: {', '.join(used)}.")
    if not sheet.answers:
        example = next(iter(labels.shapes))
        sheet.problem = (
            " ".join(problems) or f"No answers were found. Start each on a new line with its id, as in “{example}: …”."
        )
    elif problems:
        sheet.notes += problems
        sheet.unplaced = problems[0]
    elif strays and len(sheet.answers) < len(labels.shapes):
        sheet.unplaced = f"The file has a line that belongs to no question: “{strays[0][:80]}”."
    return sheet


def _read_text(text: str, labels: Labels, sheet: Sheet) -> list[str]:
    """Add the answers, and return the lines that look like answers to no known question."""
    lines = text.split("\n")
    starts = [_start(line, labels) for line in lines]
    if all(start and start.certainty == 2 for start, line in zip(starts, lines, strict=True) if line):
        for name, rest, _ in filter(None, starts):
            sheet.add(name, rest, labels)
        return []
    starts = _most_certain(starts, lines)
    strays = _place_misspelled(lines, starts, labels, sheet)
    current, body = "", list[str]()
    for line, start in [*zip(lines, starts, strict=True), ("", Start("", "", 2))]:
        has_text = any(part.strip() for part in body)
        if start or line.startswith("# [") or (has_text and (line.startswith(CODE) or _ENDS_AN_ANSWER.match(line))):
            if current:
                sheet.add(current, _without_bullets(body), labels)
            current, body = (start.id, [start.rest]) if start else ("", [])
        elif not line.startswith(("# ", CODE)) and line != "#" and (line.strip() or has_text):
            body.append(line)
    return strays


def _start(line: str, labels: Labels) -> Start | None:
    if line.startswith("# "):
        heading = labels.cell(line[2:])
        return Start(heading, "", 1) if heading in labels.shapes else None
    start = labels.start(line.removeprefix(CODE)) if line else None
    return start._replace(certainty=start.certainty - 1) if start and line.startswith(CODE) else start


def _most_certain(starts: list[Start | None], lines: Sequence[str]) -> list[Start | None]:
    """Where "b1:" starts an answer, a "b1 = ..." elsewhere is only a line of working or of pasted output."""
    best: dict[str, int] = {}
    for start in filter(None, starts):
        best[start.id] = max(best.get(start.id, -1), start.certainty)
    with_colons = sum(certainty == 2 for certainty in best.values()) * 2 > len(best)

    def counts(start: Start, line: str) -> bool:
        in_passing = line[:1].isspace() or (start.certainty < 1 and len(start.rest.split()) > 1)
        return start.certainty == best[start.id] >= 0 and not (with_colons and start.certainty < 2 and in_passing)

    return [start if start and counts(start, line) else None for start, line in zip(starts, lines, strict=True)]


def _place_misspelled(lines: Sequence[str], starts: list[Start | None], labels: Labels, sheet: Sheet) -> list[str]:
    answered = {start.id for start in starts if start and start.rest.strip()}
    started, strays = {start.id for start in starts if start}, []
    for place, line in enumerate(lines):
        if starts[place] or line.startswith(CODE):
            continue
        if (
            line.startswith("# ")
            and (hidden := labels.start(line[2:]))
            and hidden.certainty == 2
            and hidden.id not in answered
        ):
            strays += [line] * (hidden.id in labels.shapes and bool(re.fullmatch(r"\s*-?[\d.,]+\s*", hidden.rest)))
        found = _STRAY.fullmatch(line[:300])
        if not found or _NOT_A_QUESTION.match(found[1]) or len(strays) > 50:
            continue
        from rapidfuzz.distance import OSA

        label = spelled(found[1])
        near = [
            name
            for name in labels.shapes
            if name not in answered and OSA.distance(label, spelled(name)) <= 1 + (len(label) > 5)
        ]
        if len(near) == 1 and len(label) > 1 and (near[0] not in started or ":" in line):
            starts[place] = Start(near[0], line[found.start(2) :], 2)
            sheet.doubts[near[0]] = f"“{found[1]}” was taken for {near[0]}."
            sheet.notes.append(sheet.doubts[near[0]])
        elif ":" in line[: found.start(2)] or len(started) < 2:
            strays.append(line.strip())
    return strays


def _without_bullets(body: list[str]) -> str:
    """Several lines that each start with a dash are a list, and the dashes are not minus signs."""
    rest = [line for line in body[1:] if line.strip()]
    if not body[0].strip() and len(rest) > 1 and all(re.match(r"\s*[-*•] ", line) for line in rest):
        return ", ".join(line.strip()[2:] for line in rest)
    return "\n".join(body)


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
            answer_column = headings[0] if sum(map(bool, row)) > 2 else None
        elif len({name for name in named.values() if name in labels.shapes}) > 1 and place + 1 < len(rows):
            for below in rows[place + 1 :][:50]:
                for j, name in named.items():
                    sheet.add(name, below[j] if j < len(below) else "", labels)
            return True
        elif named:
            j = max(column for column, name in named.items() if name == next(iter(named.values())))
            cells = (
                row[answer_column : answer_column + 1]
                if answer_column is not None and named[j] in labels.shapes
                else row[j + 1 :]
            )
            sheet.add(named[j], _rejoined([cell for cell in cells if cell.strip()]), labels)
            found |= named[j] in labels.shapes
    return found


def _rejoined(cells: list[str]) -> str:
    """Commas that nobody quoted split an answer: 0,0475 or (1.5, 2.5)."""
    is_decimal = len(cells) == 2 and re.fullmatch(r"\s*-?\d+", cells[0]) and cells[1].isdigit()
    return ",".join(cells) if is_decimal else ", ".join(cell.strip() for cell in cells)
