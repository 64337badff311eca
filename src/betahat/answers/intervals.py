"""An interval: two ends, a centre and a margin, or pasted output."""

import re
from itertools import pairwise

from betahat.answers import pasted
from betahat.answers.literals import DIGITS, Notation, readings
from betahat.answers.mentions import Mention, mentions
from betahat.answers.numbers import COMPETING, HEDGE, is_aside, results
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Interval, Shape
from betahat.values.numbers import Number, magnitude

_JOINS = re.compile(r"(?i)[^\d,;=()\n]{0,25}?(?:[,;|~]|\b(?:to|and|bis)\b|<[^<\d]*\d?[^<]*<|-)\s*|\s+")
_LOW = re.compile(r"(?i)\b(?:lwr|low(?:er)?|lb|ll|lcl|min(?:imum)?|left)\b[^\d,;]*$")
_HIGH = re.compile(r"(?i)\b(?:upr|up(?:per)?|high|ub|ul|ucl|max(?:imum)?|right)\b[^\d,;]*$")


def read_interval(text: str, shape: Shape, notation: Notation) -> Interval:
    if table := pasted.table_in(text):
        text = table.prose or "; ".join(pasted.ends_for(table, shape))
    found = mentions(_with_clear_separator(text), notation)
    stated = [mention for mention in results(found) if not is_aside(mention)]
    lows, highs = ([m for m in stated if label.search(m.before)] for label in (_LOW, _HIGH))
    if len(lows) == len(highs) == 1:
        return _ordered(lows[0].number, highs[0].number)
    pairs = _pairs([m for m in found if "±" in m.before or not is_aside(m)]) or _pairs(stated)
    if "=" in text and not any(
        re.search(r"[(\[±]\s*$", start.before + "±" * ("±" in end.before)) for start, end in pairs
    ):
        pairs = _pairs(stated) or pairs
    if not pairs:
        raise UnreadableError("An interval needs two ends, as in (1.5, 2.5).")
    intervals = [_interval(*pair) for pair in pairs]
    for (start, _), before, after in zip(pairs[1:], intervals, intervals[1:], strict=False):
        same = before.low.meets(after.low.value - after.low.slack, after.low.value + after.low.slack)
        follows = re.search(r"(?i)=|\b(?:so|gives|giving|thus|therefore|i\.e|which is)\b", start.before)
        if not same and (HEDGE.search(start.before.replace("between", "")) or not follows):
            raise UnreadableError(COMPETING)
    return intervals[-1]


def _with_clear_separator(text: str) -> str:
    """Tell the comma or dash between the ends from a decimal comma or a minus sign."""

    def split_literal(found: re.Match[str]) -> str:
        literal = found[0]
        if readings(literal, Notation.UNKNOWN):
            return literal
        cuts = [
            i
            for i, mark in enumerate(literal)
            if mark == "," and all(readings(part, Notation.UNKNOWN) for part in (literal[:i], literal[i + 1 :]))
        ]
        return f"{literal[: cuts[0]]}; {literal[cuts[0] + 1 :]}" if len(cuts) == 1 else literal

    text = re.sub(r"(?<=\d)\.\.(?=[-\d])", "; ", text)
    text = re.sub(r"([(\[]-?\d+(?:\.\d+)?),(\d+[)\]])", r"\1; \2", text)
    text = re.sub(DIGITS, split_literal, text)
    end = rf"-?[$€£]?-?{DIGITS}"
    text = re.sub(rf"([(\[]\s*{end})\s+(-{DIGITS}\s*[)\]])", r"\1; \2", text)
    only_two = rf"([^\d±]*(?:\d+ ?%[^\d±]*)?{end} ?[k%]?)\s*(-|\s(?=-))\s*({end}[^\d±]*)"
    two = re.fullmatch(only_two, text)
    if not two or two[1].endswith("e"):
        return text
    is_a_sign = two[2] == "-" and text[two.start(2) - 1] == " " and two.end(2) == two.start(3) and two[3][0] != "-"
    if is_a_sign and "-" not in two[1]:
        raise UnreadableError("The dash could join the ends, or be a minus sign. Put a comma between them.")
    return f"{two[1]}; {'-' * is_a_sign}{two[3]}"


def _pairs(found: list[Mention]) -> list[tuple[Mention, Mention]]:
    joined = [
        (a, b)
        for a, b in pairwise(found)
        if a.after == b.before.partition("=")[0] or "=" in b.text or a.after == b.before
        if re.fullmatch(r"[^\d,;=]{0,25}±[\s(]*", a.after) or _JOINS.fullmatch(a.after)
    ]
    # In a list of three numbers nothing says which two are the ends, unless brackets do.
    chained = [
        pair
        for pair in joined
        if any(other is not pair and {id(pair[0]), id(pair[1])} & {id(other[0]), id(other[1])} for other in joined)
    ]
    enclosed = [
        pair
        for pair in chained
        if re.search(r"(?:[(\[]|between|from)\s*$", pair[0].before) and re.match(r"[^\d,;]*(?:[)\]]|$)", pair[1].after)
    ]
    kept = [pair for pair in joined if pair not in chained or pair in enclosed or "±" in pair[0].after]
    marked = [
        pair for pair in kept if re.search(r"(?i)(?:[(\[]|between|from)\s*$", pair[0].before) or "±" in pair[0].after
    ]
    return marked or kept


def _interval(first: Mention, second: Mention) -> Interval:
    a, b = first.number, second.number
    is_unscaled = a.scale == 1 != b.scale and a.unit in ("", "dollar")
    if is_unscaled and (abs(a.value) * 50 < abs(b.value) if b.scale > 1 else abs(a.value) > 1):
        a = a.times(b.scale)._replace(scale=b.scale)  # "7.9 to 14.6 thousand"
    a = a._replace(unit=a.unit or b.unit)
    b = b._replace(unit=b.unit or a.unit)
    if "±" not in first.after:
        return _ordered(a, b)
    slack = a.slack + b.slack
    ends = [a.value - b.value, a.value + b.value]
    figures = max(a.figures, magnitude(max(map(abs, ends))) - magnitude(slack))
    return _ordered(*(Number(float(f"{end:.14g}"), slack, figures, a.scale, a.unit) for end in ends))


def _ordered(a: Number, b: Number) -> Interval:
    return Interval(a, b) if a.value <= b.value else Interval(b, a)
