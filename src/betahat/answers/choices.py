"""A multiple choice, answered by letter or by text. Options may differ by only a sign or a hat."""

import re
import unicodedata
from string import ascii_lowercase

from betahat.answers.names import FILLER, REASON, named_in, ticked
from betahat.answers.numbers import COMPETING
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Kind, Shape
from betahat.values.spelling import squashed

_SAME = {
    "−": "-",
    "–": "-",
    "≤": "<=",
    "≥": ">=",
    "!=": "≠",
    "beta": "β",
    "’": "'",
    "$": "",
    "`": "",
    "**": "",
    "\\": "",
}


def _faithful(text: str) -> str:
    """The text with nothing lost that could tell two options apart."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for form, plain in _SAME.items():
        text = text.replace(form, plain)
    return text.strip(" .\"'“”\n")


def read_choices(text: str, shape: Shape) -> list[str]:
    options = [names[0] for names in shape.names]
    letters = ascii_lowercase[: len(options)]
    text = _faithful(" , ".join(ticked(text)) or text)
    if text in ("t", "f") and set(map(str.lower, options)) == {"true", "false"}:
        return [option for option in options if option[0].lower() == text]
    rest, by_text = _without_options(text, options)
    if not by_text and shape.kind is Kind.CHOICES and re.fullmatch(r"none(?: of (?:them|the above))?", text):
        return []
    if not by_text and shape.kind is Kind.CHOICES and set(text) <= set(letters) and len(set(text)) == len(text):
        rest = ", ".join(text)

    label = (
        rf"(?<![\w'])\(?([{letters}])(?:[).:]|(?=\s*(?:$|[,;&+/(\0-]|(?:and|or|because|since|as|is|[{letters}])\b)))"
    )
    answer, *reasons = REASON.split(
        re.sub(label, lambda found: f" <{found[1]}> ", re.sub(r"(?m)[;\n](?=\s*(?:\(?[a-z]\b|\0))", ",", rest))
    )
    by_letter = {letters.index(letter) for letter in re.findall(r"<(\w)>", answer)}
    by_text = by_text[: answer.count("\0")]
    # Other names for an option count only where no two options share their letters and digits.
    are_distinct = len(set(map(squashed, options))) == len(options)
    loosely, words = named_in(re.sub(r"<\w>", " ", answer), shape.names if are_distinct else ())
    named = {*by_text, *loosely}
    if "or" in words or any(re.search(r"\b(?:or|maybe|also)\s+<\w>", reason) for reason in reasons):
        raise UnreadableError(COMPETING)
    if by_letter and named - by_letter:
        raise UnreadableError("The letters and the text name different options.")
    is_explained = (
        by_letter and re.match(r"\s*<\w>[^<]*$", answer) and shape.kind is Kind.CHOICE and "not" not in words[:2]
    )
    if not (by_letter or named) or (set(words) - FILLER and not is_explained):
        raise UnreadableError(
            f"Give just the letter{'s' * (shape.kind is Kind.CHOICES)} of your choice, from a to {letters[-1]}."
        )
    return [option for place, option in enumerate(options) if place in by_letter | named]


def _without_options(text: str, options: list[str]) -> tuple[str, list[int]]:
    """The text with a NUL for each option that it quotes, and those options in the order in which they come."""
    order = sorted(range(len(options)), key=lambda place: -len(options[place]))
    spaced = [r"\s*".join(map(re.escape, "".join(_faithful(options[place]).split()))) or "(?!)" for place in order]
    pattern = re.compile("|".join(rf"((?<![\w-]){option}(?![\w\u0302]|\.\d))" for option in spaced))
    text = text.replace("\0", "")
    return pattern.sub("\0", text), [order[(found.lastindex or 1) - 1] for found in pattern.finditer(text)]


def read_choice(text: str, shape: Shape) -> str:
    chosen = read_choices(text, shape)
    if len(chosen) != 1:
        raise UnreadableError(COMPETING)
    return chosen[0]
