"""An answer in words, clause by clause. Each reader of words must say what every clause that bears on it does."""

import re
from typing import NamedTuple

from betahat.answers.roles import CORRECTS, SENTENCE_END

NEGATION = re.compile(
    r"\b(?:not(?! only| just)|no(?! doubt)|never|neither|nor|cannot|fail\w*|unable|insufficient|lacks?|little|without"
    r"|hardly|far from|too \w+ (?:to|for)|\w+n't|(?:ca|do|does|did|is|are|was|would|should|could|wo)nt)\b"
)
_TICKED = re.compile(r"(?:[☒☑✅●◉]|\[[xX]\]|\([xX]\))\s*([^☐☒☑✅○●◉\[\n(]+)")
_REASONS = ("because", "since", "as", "due to", "given", "which", "unlike", "although", "though", "(")
_JOINT = re.compile(
    r"(,\s|:\s|\s-\s|→|(?<![\w)])\(|\)(?=\s|$)|\b(?:so|therefore|thus|hence|but|however|and|while|whereas|because|since"
    r"|(?<!such )as(?! (?:the|a) (?:base|ref))|due to|which|unlike|although|though|meaning)\b)"
)
_SECOND_THOUGHT = re.compile(r"\b(?:i (?:first )?thought|at first|originally|initially)\b")


class Clause(NamedTuple):
    text: str  # in lower case
    joint: str  # the word or mark that leads to it; empty at the start of a sentence
    is_question: bool = False
    is_withdrawn: bool = False
    is_reason: bool = False  # it explains, or stands in brackets


def ticked(text: str) -> list[str]:
    return _TICKED.findall(text)


def clauses_of(text: str) -> list[Clause]:
    text, clauses, start = text.lower(), list[Clause](), 0
    for end in [*SENTENCE_END.finditer(text), None]:
        sentence = text[start : end.start() if end else len(text)]
        is_question = end is not None and end[0] == "?"
        pieces = ["", *_JOINT.split(sentence)]
        joint, is_reason, has_main_clause = "", False, False
        for mark, piece in zip(pieces[::2], pieces[1::2], strict=True):
            joint = mark.strip() if mark.strip() not in (",", ")", "and") or not joint else joint
            # A reason goes on over "and", and over a comma unless it came first: "Since ..., we reject".
            goes_on = mark.strip() in ("and", "") or (mark.strip() == "," and has_main_clause)
            is_reason = mark.strip() in _REASONS or (is_reason and goes_on)
            if piece.strip():
                is_withdrawn = bool(_SECOND_THOUGHT.search(piece))
                clauses.append(Clause(piece.strip(), joint, is_question, is_withdrawn, is_reason))
                joint, has_main_clause = "", has_main_clause or not is_reason
        start = end.end() if end else start
    return clauses


def was_corrected(text: str) -> bool:
    return bool(CORRECTS.search(re.sub(r"(?i)(?:^|(?<=\W))no[,.!]", "", text)))
