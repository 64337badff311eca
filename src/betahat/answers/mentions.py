"""Find each number or piece of arithmetic in a text, with the words on either side of it."""

import math
import re
from itertools import accumulate
from typing import NamedTuple

from betahat.answers.literals import DIGITS, Notation, read_literal, readings
from betahat.expressions.evaluate import ARITHMETIC, evaluate
from betahat.expressions.parse import ExpressionError, parse
from betahat.values import limits
from betahat.values.errors import UnreadableError
from betahat.values.numbers import Number, computed
from betahat.values.units import CURRENCY_SIGNS, SCALES, singular

_FUNCTIONS = "|".join(name for name in ARITHMETIC if name.isidentifier() and name != "neg")
_TOKEN = re.compile(
    rf"""(?P<function>\b(?:(?:np|math)\.)?(?:{_FUNCTIONS})(?=\ ?\()|\be(?=\^))
    |(?P<number>{DIGITS})
    |(?P<times>(?<=[\d)])\ ?[xX]\ ?(?=[-(]?[$]?\.?\d))
    |(?P<word>[^\W\d](?:\w|\.(?=[^\W\d])|\$(?=[^\W\d]))*(?:\^2|\ ?-\ ?(?=hat|value|squared|stat))?
        (?:\[[^\]\n]{{0,40}}\]|\([^()\n]{{0,40}}\))?)
    |(?P<operator>[-+*/^])|(?P<open>[(\[])|(?P<close>[)\]])|(?P<currency>[$€£¥₹])|(?P<mark>[^\ \t])""",
    re.VERBOSE,
)
_ARITHMETIC_KINDS = ("function", "number", "times", "operator", "open", "close", "currency")
_UNIT = re.compile(
    r"(?i) ?((?:(?!(?:and|or|to|at|for|when|if|so|since|because|with|which|is|are|was|as|in|on|but|from|using|per)\b)"
    r"(?:[^\W\d]+(?:\^2)?|[%$€£¥₹]) ?){0,4})"
    r"((?:per |/ ?|for (?:each|every) )(?:[$€£]?\d[\d,]*k? ?)?(?:[^\W\d]+ ?){0,3})?"
)


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


class Mention(NamedTuple):
    number: Number
    text: str
    before: str  # back to the last mention
    after: str  # on to the next
    is_arithmetic: bool
    depth: int  # of the brackets around it


def mentions(text: str, notation: Notation) -> list[Mention]:
    tokens = [Token(found.lastgroup or "", found[0].strip(" "), *found.span()) for found in _TOKEN.finditer(text)]
    spans = _runs(tokens)
    depths = [0, *accumulate((token.kind == "open") - (token.kind == "close") for token in tokens)]
    found = []
    for i, (first, last) in enumerate(spans):
        run, start, end = tokens[first:last], tokens[first].start, tokens[last - 1].end
        before = text[tokens[spans[i - 1][1] - 1].end if i else 0 : start]
        after = text[end : tokens[spans[i + 1][0]].start if i + 1 < len(spans) else len(text)]
        number, is_arithmetic = _value(run, notation)
        currency = next((token.text for token in run if token.kind == "currency"), "")
        number = _with_unit(number, currency, text[end:])
        found.append(Mention(number, text[start:end], before, after, is_arithmetic, depths[first]))
    return found


def _runs(tokens: list[Token]) -> list[tuple[int, int]]:
    """The spans of tokens that are complete arithmetic, and are not part of a formula with symbols in it."""
    spans, place = [], 0
    while place < len(tokens):
        end = _run_from(tokens, place)
        if end is None:
            place += 1
            continue
        if not _touches_symbol(tokens, place, end):
            spans.append((place, end))
        place = end
    return spans


def _run_from(tokens: list[Token], start: int) -> int | None:
    """The end of the longest balanced arithmetic that starts here."""
    first, previous = tokens[start], tokens[start - 1] if start else None
    if first.kind == "operator" and (
        first.text not in "+-" or _is_dash(previous, first, tokens[start + 1 : start + 2])
    ):
        return None
    depth, wants_operand, best, has_operator = 0, True, None, False
    for place in range(start, min(len(tokens), start + limits.EXPRESSION_TOKENS)):
        token = tokens[place]
        if token.kind not in _ARITHMETIC_KINDS:
            break
        if not wants_operand and token.kind not in ("operator", "times", "close"):
            touching = tokens[place - 1].end == token.start
            implied = token.kind in ("open", "function") and (touching or has_operator) and token.text != "["
            if not implied and not (touching and token.kind == "number" and tokens[place - 1].kind == "close"):
                break
        if token.kind == "close" and (wants_operand or not depth):
            break
        if token.kind in ("operator", "times"):
            if wants_operand and token.text not in "+-" and tokens[place - 1].text != "e":
                break
            has_operator |= not wants_operand
        depth += (token.kind == "open") - (token.kind == "close")
        wants_operand = token.kind not in ("number", "close")
        if not wants_operand and not depth:
            best = place + 1
    # Brackets around a lone number belong to the sentence: 0.6059 (60.59%).
    is_lone = best is not None and sum(token.kind == "number" for token in tokens[start:best]) == 1
    return None if first.kind == "open" and is_lone else best


def _is_dash(previous: Token | None, sign: Token, following: list[Token]) -> bool:
    """Whether this is the dash of "Answer - 5" or "5 mpg - 6 mpg", not the sign of "is -5"."""
    if (
        not previous
        or not following
        or previous.kind not in ("word", "close", "number")
        or previous.text in ("is", "to", "and", "of")
    ):
        return False
    return (previous.end < sign.start) == (sign.end < following[0].start)


def _touches_symbol(tokens: list[Token], start: int, end: int) -> bool:
    before = [token for token in tokens[max(start - 4, 0) : start] if token.kind != "open"]
    if before and (before[-1].text in ("*", "/", "^", "+") or before[-1].kind == "function"):
        return True
    if len(before) > 1 and tokens[start].text == "+" and before[-1].kind == "word":
        return before[-2].kind in ("operator", "number") or before[-2].text == "="
    after = [token for token in tokens[end : end + 5] if token.kind != "close"]
    if after and after[0].kind == "word" and after[0].text in ("x", "X"):
        return True
    return len(after) > 1 and after[0].text in ("*", "^", "+") and after[1].kind in ("word", "open", "function")


def _value(run: list[Token], notation: Notation) -> tuple[Number, bool]:
    has_currency = any(token.text == "$" for token in run)
    notation = Notation.POINT if has_currency and notation is Notation.UNKNOWN else notation
    literals = [read_literal(token.text, notation) for token in run if token.kind == "number"]
    if len(literals) == 1 and all(token.kind != "function" for token in run):
        return (literals[0].times(-1) if sum(token.text == "-" for token in run) % 2 else literals[0]), False
    first = _worked_out(run, notation, 0)
    return first._replace(other=_worked_out(run, notation, -1) if any(n.other for n in literals) else None), True


def _worked_out(run: list[Token], notation: Notation, reading: int) -> Number:
    parts: list[str] = []
    for previous, token in zip([None, *run], run, strict=False):
        if previous and previous.kind in ("number", "close") and token.kind in ("open", "function", "number"):
            parts.append("*")
        if token.kind == "number":
            parts.append(readings(token.text, notation)[reading])
        elif token.kind == "function":
            parts.append(repr(math.e) if token.text == "e" else token.text.rpartition(".")[2])
        else:
            parts.append({"times": "*", "open": "(", "close": ")", "currency": ""}.get(token.kind, token.text))
    try:
        value = evaluate(parse(" ".join(parts)), {})
    except ExpressionError as error:
        raise UnreadableError(f"The arithmetic cannot be read: {error}.") from error
    if not math.isfinite(value):
        raise UnreadableError("The arithmetic does not come to a number.")
    return computed(value)


def _with_unit(number: Number, currency: str, following: str) -> Number:
    found = _UNIT.match(following)
    assert found
    words, scale = re.findall(r"[^\W\d]+(?:\^2)?|[%$€£¥₹]", found[1]), 1.0
    while words and (singular(words[0]) in SCALES or (words[0] == "M" and following[0] == "M")):
        scale *= SCALES.get(singular(words.pop(0)), 1e6)
    if (words and words[0].lower() in ("%", "percent", "pct")) or following.lstrip().startswith("per cent"):
        return _scaled(number, 0.01, "%")
    unit = " ".join(filter(None, [CURRENCY_SIGNS.get(currency), *words, (found[2] or "").strip()]))
    return _scaled(number, scale, unit) if unit or scale != 1 else number


def _scaled(number: Number, scale: float, unit: str) -> Number:
    other = number.other and _scaled(number.other, scale, unit)
    return Number(float(f"{number.value * scale:.15g}"), number.slack * scale, number.figures, scale, unit, other)
