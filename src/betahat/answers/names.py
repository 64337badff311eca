"""Answers that name things: a level, terms or rows. A word that we cannot account for sends one to a person."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from betahat.answers.numbers import COMPETING
from betahat.answers.pasted import term_key
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Shape
from betahat.values.spelling import squashed

_TICKED = re.compile(r"(?:[☒☑✅●◉]|\[[xX]\]|\([xX]\))\s*([^☐☒☑✅○●◉\[\n(]+)")
FILLER = set(
    """a an the and also only just both all of is are was were it its i we my think believe choose pick answer answers
    final correct option options choice choices would be this that these those in at to for with then plus model term
    terms variable variables predictor predictors coefficient coefficients dummy dummies level significant statistically
    remain remains kept keep selected chosen left interaction shows plot there see""".split()  # noqa: SIM905
)
REASON = re.compile(r"(?i)\b(?:because|since|as|but|while|whereas|which|due to)\b|[;\n]|\.\s|\s-\s|\s\((?![a-z]\))")
_EXCLUDES = re.compile(
    r"(?i)\b(?:not|no|n't|insignificant|non-?significant|drop\w*|remov\w*|except|exclud\w*)\b|n't\b|>"
)


def ticked(text: str) -> list[str]:
    return _TICKED.findall(text)


def is_typo_of(word: str, name: str) -> bool:
    return len(name) > 3 and not any(map(str.isdigit, word + name)) and OSA.distance(word, name) <= 1 + (len(name) > 8)


def named_in(text: str, names: Sequence[Sequence[str]]) -> tuple[set[int], list[str]]:
    """The entries that a text names, longer names first, and its other words. One name may stand for several."""
    words = re.findall(r"[^\W_]+", text.lower())
    known: dict[str, set[int]] = {}
    for entry, others in enumerate(names):
        for name in filter(None, map(squashed, others)):
            known.setdefault(name, set()).add(entry)
    longest = max(map(len, known), default=0) + 2
    found, rest, place = set[int](), [], 0
    while place < len(words):
        runs = [(end, "".join(words[place:end])) for end in range(min(len(words), place + 12), place, -1)]
        runs = [(end, run) for end, run in runs if len(run) <= longest]
        exact = [(end, name) for end, run in runs for name in (run, run.removesuffix("s")) if name in known]
        close = [
            (end, name) for end, run in runs[::-1] for name in known if run[0] == name[0] and is_typo_of(run, name)
        ]
        is_one_typo = len({frozenset(known[name]) for _, name in close}) == 1 and words[place] not in FILLER
        end, name = exact[0] if exact else close[0] if is_one_typo else (place + 1, "")
        found |= known.get(name, set())
        rest += [] if name else [words[place]]
        place = end
    return found, rest


def read_level(text: str, shape: Shape) -> str:
    text = (
        re.sub(rf"(?i){re.escape(shape.row)}\W*(?:T\.)?", " ", text)
        if shape.row and squashed(text) != squashed(shape.row)
        else text
    )
    everywhere, other_words = named_in(text, shape.names)
    for clause in re.split(r"(?i)[,;(]|\.\s|\s-\s|\b(?:because|since|as|which)\b", text):
        found, rest = named_in(clause, shape.names)
        if (
            len(found) > 1
            or (found and {"not", "non", "except", "neither"} & set(rest))
            or (len(everywhere) > 1 and not set(other_words) - FILLER)
        ):
            raise UnreadableError(COMPETING)
        if found:
            return shape.names[found.pop()][0]
    raise UnreadableError(f"Name one of {', '.join(names[0] for names in shape.names)}.")


def read_terms(text: str, shape: Shape) -> list[str]:
    terms = [names[0] for names in shape.names]
    text = re.sub(r"(?i)\(?\b(?:the )?intercept\b\)?", "", text.rpartition("~")[2])
    if re.fullmatch(r"(?i)\W*(?:none|neither|no \w+|nothing|1)\b(?: of \w+)?(?: (?:is|are) significant)?\W*", text):
        return []
    if exception := re.match(r"(?is)\W*(?:all|every\w*|both)\b(.*?)\b(?:except|but|apart from|other than)\b(.*)", text):
        _listed(exception[1], shape, may_be_empty=True)
        left_out = _listed(REASON.split(exception[2])[0], shape)
        return [term for term in terms if term not in left_out]
    listed, *reasons = REASON.split(re.sub(r"\n|;(?=\s*\w+\s*(?:;|$))", ", ", text))
    found = _listed(listed, shape, may_be_empty=bool(re.match(r"(?i)\W*(?:all|every|both)", text))) or set(terms)
    # A remark may name other terms only to say that they are left out.
    if any(_terms_in(reason, shape)[0] - found and not _EXCLUDES.search(reason) for reason in reasons):
        raise UnreadableError("List just the terms, separated by commas.")
    return [term for term in terms if term in found]


def _listed(text: str, shape: Shape, may_be_empty: bool = False) -> set[str]:
    found, rest = _terms_in(text, shape)
    if strays := [
        word
        for word in rest
        if word not in FILLER and not word.isdigit() and word not in ("them", "three", "every", "everything")
    ]:
        raise UnreadableError(
            f"“{strays[0][:30]}” is not a term of this model. List just the terms, separated by commas."
        )
    if not found and not may_be_empty:
        raise UnreadableError("List just the terms, separated by commas.")
    return found


def _terms_in(text: str, shape: Shape) -> tuple[set[str], list[str]]:
    by_key = {term_key(names[0]): names[0] for names in shape.names}
    found: set[str] = set()

    def take_product(product: re.Match[str]) -> str:
        pieces = [piece.strip() for piece in re.split(r"[:*]| x ", product[0])]
        spelled = [
            next((shape.names[entry][0] for entry in named_in(piece, shape.names)[0]), piece) for piece in pieces
        ]
        term = by_key.get(term_key(":".join(pieces))) or by_key.get(term_key(":".join(spelled)))
        found.update([term] if term else ())
        return "," if term else f"{product[0]} product"

    text = re.sub(r"(?<![\w.()^\[\]])[\w.()^\[\]]+(?:(?::| ?\* ?| x )[\w.()^\[\]]+)+", take_product, text)
    names = [(*names, re.sub(r"^I\((.*)\)$", r"\1", names[0])) if ":" not in names[0] else () for names in shape.names]
    entries, rest = named_in(text.replace("[T.", " "), names)
    return found | {shape.names[entry][0] for entry in entries}, rest


def read_rows(text: str, _: Shape) -> list[int]:
    lines = [line.split() for line in text.split("\n")]
    if len(lines) == 2 and len(lines[0]) == len(lines[1]) and all(map(str.isdigit, lines[0])) and text[-1:] != ",":
        text = " ".join(lines[0]) if lines[0] == lines[1] or "." in text or _is_name_over_position(lines) else text
    if re.search(r"(?i)\d\s*(?:or|/)\s*(?:row )?\d", text):
        raise UnreadableError(COMPETING)
    text = re.split(
        r"(?i)(?<=\d)\W*\b(?:with|because|since|which|has|whose)\b", re.sub(r"(?<=\d) ?\([^()]*\)", "", text)
    )[0]
    rows = [int(row) for row in re.findall(r"(?<![\d.])\d{1,9}(?!\.?\d)", text)]
    if not rows or re.search(r"(?i)(?<!row)(?<!obs)(?<=[a-z])\d", text):
        raise UnreadableError("Give row numbers, separated by commas.")
    return list(dict.fromkeys(rows))


def _is_name_over_position(lines: list[list[str]]) -> bool:
    """R's which.max prints a row's name above its position, which is never far below it."""
    return all(
        below.isdecimal() and 0 <= int(above[:9]) - int(below[:9]) < 10
        for above, below in zip(*lines, strict=True)
        if above.isdecimal()
    )
