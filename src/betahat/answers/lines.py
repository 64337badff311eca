"""Lines of text into answers. An answer runs on until the next line that starts with a known id."""

import re
from collections.abc import Sequence

from betahat.answers.formats import CODE
from betahat.answers.labels import Labels, Start, spelled
from betahat.answers.sheet import Sheet

_ENDS_AN_ANSWER = re.compile(
    r"(?i)(?! )(?:# \[|#{1,6} +[^\W\d][^\n]*(?<![\d*])$|\W*(?:problem"
    r"|question|part|section|exercise)\s*\d+\b|\s*(?:-{3,}|\.{3})\s*$)"
)
_STRAY = re.compile(r"[*_ -]{0,4}(\w[\w .-]{0,24}?)[*_]*\s*(?::|=|\t)[*_]*\s*(\S.*)")
_NOT_A_QUESTION = re.compile(
    r"(?i)(?:(?:full |student |last |first )?name|date|due|course|class"
    r"|section|title|author|output|format|e-?mail|notes?|ps|homework.*|hw.*"
    r"|dtype|call|coefficients|residual.*|.*r-squared|f-statistic"
    r"|p-value|signif.*|answer|so|https?|instructor|professor)$"
)
_PROBLEM = re.compile(
    r"(?i)\W*(?:(?:problem|question|exercise|q)\s*(\d{1,3})\b|(\d{1,3})[.)]\s*(?:[A-Za-z][^:=\d]*)?$)"
)
_LETTERED = re.compile(r"\s*\(?([a-z])[.)]\s")
_MIGHT_ANSWER = re.compile(r"\d[.,]\d|^\s*\(?[a-z][.)]\s+\S")


def read_text(text: str, labels: Labels, sheet: Sheet) -> None:
    lines = text.split("\n")
    if all(line.partition(":")[0] in labels.exactly and line.count(":") == 1 for line in lines if line):
        for name, _, answer in (line.partition(":") for line in lines if line):
            sheet.add(name, answer, labels)
        return
    lines = [part for line in lines for part in _one_answer_each(line, labels)]
    starts = _most_certain(_starts(lines, labels), lines, sheet)
    _place_misspelled(lines, starts, labels, sheet)
    current, body = "", list[str]()
    for line, start in [*zip(lines, starts, strict=True), ("", Start("", "", 2))]:
        has_text = any(part.strip() for part in body)
        if line.startswith(CODE) and line.strip() and current in labels.shapes and not has_text and not start:
            sheet.doubts.setdefault(current, "There is code here, which is never run.")
        if start or line.startswith("# [") or (has_text and (line.startswith(CODE) or _ENDS_AN_ANSWER.match(line))):
            if current:
                sheet.add(current, _without_bullets(body), labels)
            current, body = (start.id, [start.rest]) if start else ("", [])
        elif not line.startswith(("# ", CODE)) and line != "#" and (line.strip() or has_text):
            body.append(line)
            is_prose = re.match(r"(?:\(?[a-z][.)] |[A-Za-z]+ [A-Za-z]+)", line) and has_text
            if (current not in labels.shapes or is_prose) and _MIGHT_ANSWER.search(line):
                sheet.strays.append(line.strip())


def _one_answer_each(line: str, labels: Labels) -> list[str]:
    """Split "b1: 24.5, b0: 213"."""
    parts = (
        re.split(r"[,;] +(?=[\w.-]+:)", line)
        if line.count(":") > 1 and line[0] not in " #" and len(line) < 5000
        else []
    )
    return parts if parts and all(labels.cell(part.partition(":")[0]) for part in parts) else [line]


def _starts(lines: Sequence[str], labels: Labels) -> list[Start | None]:
    starts: list[Start | None] = []
    problem = "1" if all(number[:-1] == "1" for number in labels.by_number) else ""
    for line in lines:
        start = _start(line, labels)
        if not start and not line.startswith("# [") and (heading := _PROBLEM.match(line[:200])):
            problem = heading[1] or heading[2]
        elif not start and (item := _LETTERED.match(line)) and (name := labels.by_number.get(problem + item[1])):
            start = Start(name, line[item.end() :], 0.75)  # "(b)" under "Problem 1"
        starts.append(start)
    return starts


def _start(line: str, labels: Labels) -> Start | None:
    if line.startswith("# "):
        heading = labels.cell(line[2:])
        return Start(heading, "", 1) if heading in labels.shapes else None
    start = labels.start(line.removeprefix(CODE)) if line else None
    if start and line[0].isspace():  # an indented line, or code, is more likely a part of something else
        return start._replace(certainty=start.certainty - (0.9 if line[0] == CODE else 0.25))
    return start


def _most_certain(starts: list[Start | None], lines: Sequence[str], sheet: Sheet) -> list[Start | None]:
    """Where "b1:" starts an answer, a "b1 = ..." elsewhere is only a line of working or of pasted output."""
    best: dict[str, float] = {}
    for found in filter(None, starts):
        best[found.id] = max(best.get(found.id, 0), found.certainty)
    with_colons = sum(certainty > 1 for certainty in best.values()) * 2 >= len(best)
    kept: list[Start | None] = []
    previous, is_waiting = "", False
    for start, line in zip(starts, lines, strict=True):
        is_odd = start and with_colons and start.certainty <= 1
        in_passing = start and (is_waiting or line[0] == " " or (start.certainty < 0.5 and len(start.rest.split()) > 1))
        if start and start.certainty == best[start.id] and not (is_odd and in_passing):
            if is_odd and previous and "=" in line:
                doubt = f"“{line.strip()[:60]}” may be an answer, or a line of working."
                sheet.doubts |= dict.fromkeys((start.id, previous), doubt)
            kept.append(start)
            previous, is_waiting = start.id, not start.rest.strip() and start.certainty > 1
        else:
            kept.append(None)
            is_waiting &= not line.strip()
            sheet.strays += [line.strip()] * bool(start and start.certainty == best[start.id])
    return kept


def _place_misspelled(lines: Sequence[str], starts: list[Start | None], labels: Labels, sheet: Sheet) -> None:
    answered = {start.id for start in starts if start and start.rest.strip()}
    started = {start.id for start in starts if start}
    for place, line in enumerate(lines):
        if starts[place] or line.startswith(CODE):
            continue
        hidden = labels.start(line[2:]) if line.startswith("# ") else None
        if hidden and hidden.id not in answered and re.fullmatch(r"\s*-?[\d.,]+\s*", hidden.rest):
            sheet.doubts[hidden.id] = "The answer is on a line that starts with #, which marks a prompt."
        found = _STRAY.fullmatch(line[:300])
        if not found or _NOT_A_QUESTION.match(found[1]) or len(sheet.strays) > 50 or labels.cell(found[1]):
            continue
        from rapidfuzz.distance import OSA

        label = spelled(found[1])
        near = [
            name
            for name in labels.shapes
            if name not in answered and OSA.distance(label, spelled(name)) <= 1 + (len(label) > 5)
        ]
        has_colon = ":" in line[: found.start(2)]
        if len(near) == 1 and len(label) > 1 and (near[0] not in started or has_colon) and line[0] != " ":
            starts[place] = Start(near[0], line[found.start(2) :], 2)
            sheet.doubts[near[0]] = f"“{found[1]}” was taken for {near[0]}."
            sheet.notes.append(sheet.doubts[near[0]])
        else:
            sheet.strays.append(line.strip())
            if has_colon and line[0] != " " and _MIGHT_ANSWER.search(line):
                sheet.unplaced = f"The file has a line that belongs to no question: “{line[:80]}”."


def _without_bullets(body: list[str]) -> str:
    """Several lines that each start with a dash are a list, and the dashes are not minus signs."""
    rest = [line for line in body[1:] if line.strip()]
    if not body[0].strip() and len(rest) > 1 and all(re.match(r"\s*[-*•] ", line) for line in rest):
        return ", ".join(line.strip()[2:] for line in rest)
    return "\n".join(body)
