"""One answer's text as a typed value."""

import re
from collections.abc import Sequence

from betahat.answers.literals import Notation
from betahat.values import limits
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Interval, Kind, Shape, Value, as_json
from betahat.values.numbers import from_digits

_PLAIN = r"-?\d{1,15}(?:\.\d{1,20})?(?:e[-+]?\d{1,2})?"
_PLAIN_NUMBER = re.compile(_PLAIN)
_PLAIN_INTERVAL = re.compile(rf"[(\[]({_PLAIN}), ({_PLAIN})[)\]]")
_NO_ANSWER = re.compile(r"(?i)[\s_.?…—–-]*|n/?a|(?:left )?blank|skip(?:ped)?|no answer|no idea|idk|(?:i )?don'?t know")


def is_blank(text: str) -> bool:
    return not text[-1:].isdigit() and bool(_NO_ANSWER.fullmatch(text))


def read_all(texts: Sequence[str], shape: Shape, notation: Notation) -> Value:
    """An id that was answered more than once is read only if the answers agree."""
    if len(texts) == 1 or shape.kind is Kind.MANUAL:
        return read("\n".join(texts), shape, notation)
    first, *others = (read(text, shape, notation) for text in texts[:20])
    if len(texts) > 20 or any(as_json(other) != as_json(first) for other in others):
        raise UnreadableError("This question is answered twice, differently. Keep one answer.")
    return first


def read(text: str, shape: Shape, notation: Notation = Notation.UNKNOWN) -> Value:
    """Raises UnreadableError, with the reason, rather than guess."""
    kind = shape.kind
    if notation is not Notation.COMMA:
        # Most answers are one plain number, and need none of the grammar.
        if (kind is Kind.NUMBER or kind is Kind.P_VALUE) and _PLAIN_NUMBER.fullmatch(text):
            return from_digits(text)
        if kind is Kind.INTERVAL and (ends := _PLAIN_INTERVAL.fullmatch(text)):
            return Interval(*sorted(map(from_digits, ends.groups()), key=lambda end: end.value))
    if kind is Kind.MANUAL:
        return text
    if len(text) > limits.ANSWER_CHARACTERS:
        raise UnreadableError(f"This answer is longer than {limits.ANSWER_CHARACTERS:,} characters.")
    return text if kind is Kind.SENTENCE else _by_grammar(text, shape, notation)


def _by_grammar(text: str, shape: Shape, notation: Notation) -> Value:
    from betahat.answers import choices, equations, intervals, names, numbers, tidy, yes_no

    if shape.kind in (Kind.CHOICE, Kind.CHOICES):  # tidying would drop the hat that tells two options apart
        return (choices.read_choice if shape.kind is Kind.CHOICE else choices.read_choices)(text, shape)
    text = tidy.tidy(text)
    match shape.kind:
        case Kind.NUMBER | Kind.P_VALUE:
            return numbers.read_number(text, shape, notation)
        case Kind.INTERVAL:
            return intervals.read_interval(text, shape, notation)
        case Kind.EQUATION:
            return equations.read_equation(text, shape, notation)
        case Kind.YES_NO | Kind.DECISION:
            return yes_no.read_yes_no(text, shape)
        case Kind.LEVEL:
            return names.read_level(text, shape)
        case Kind.TERMS:
            return names.read_terms(text, shape)
        case Kind.ROWS:
            return names.read_rows(text, shape)
        case _:
            return " ".join(text.split())
