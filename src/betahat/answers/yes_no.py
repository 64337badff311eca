"""Yes or no, and reject or fail to reject."""

import re

from betahat.answers.names import ticked
from betahat.answers.numbers import COMPETING
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Kind, Shape

_YES = {
    "yes",
    "y",
    "true",
    "t",
    "yep",
    "yeah",
    "yup",
    "correct",
    "definitely",
    "absolutely",
    "sure",
    "oui",
    "ja",
    "sí",
    "si",
    "✓",
    "✔",
}
_NO = {"no", "n", "false", "f", "nope", "nah", "incorrect", "nein", "non", "✗", "✘"}
_NEGATION = r"\b(?:not|no|never|cannot|fail\w*|unable|insufficient|(?:ca|do|does|is|was|would|should|could|wo)n'?t)\b"
_UNSURE = re.compile(
    r"^\W*(?:no idea|no clue|not sure|n/a|maybe|it depends|i don'?t know|idk|unsure|yes and no)|not sure which"
)
_ECHO = re.compile(
    r"^\W*(?:true or false|yes or no|true/false|yes/no|t/f"
    r"|y/n)\)?\s*[:?=-]+\s*(?=\w)|^\W*(?:final |my |the )?answer(?: is)?\W*"
)
# "t = 2.1", "F test" and "no interaction is needed" only look as if they began with an answer.
_FALSE_START = re.compile(
    r"\W*(?:[tfny]\s*[=<>(-]\s*\S*\d|[tf][- ](?:test|stat|val)|no +(?!(?:it|its|we"
    r"|i|they|this|that|there|the|because|since|as|not|p|and|or|but|so)\b)[a-z]{2})"
)
_SECOND_THOUGHT = re.compile(
    r"(?s)\W*\w+\s*(?:[/?]|or|and|,?\s*(?:maybe|actually|wait)\W*"
    r"|\s)\s*(\w+)\W*$|.*\b(?:actually|or maybe|wait)\W+(\w+)"
)
_CLOSING = re.compile(
    r"(?:\b(?:is|so|therefore|thus|hence|say|think|it's)\b"
    r"|[:=,.\n])\s*(not )?(yes|no|true|false)\b(?=\W*$|\s*[,.;(]| because| since)"
)
# For each kind of question, the words that mean yes and those that mean no.
_OWN_WORDS = {
    "significant": (
        "reject|significant|accept(?= (?:the )?(?:alternative|h[a1]))",
        "insignificant|non-?significant|accept|retain|keep",
    ),
    "high": ("high", "low"),
    "outlier": ("outlier", "ordinary"),
    "drop": ("drop|remov", "keep|kept|stay|retain"),
}


def _truth_of(word: str) -> bool | None:
    if word in _YES or sorted(word) == sorted("true"):
        return True
    return False if word in _NO or sorted(word) in (sorted("false"), sorted("fals")) else None


def read_yes_no(text: str, shape: Shape) -> bool:
    text = _ECHO.sub("", (" ".join(ticked(text)) or text).lower())
    words = re.findall(r"[^\W\d]+|[✓✔✗✘]", text)
    if not words or _UNSURE.search(text):
        raise UnreadableError(f"Answer {shape.kind.value}.")
    said = None if _FALSE_START.match(text) else _truth_of(words[0])
    implied = _in_own_words(text, "significant" if shape.kind is Kind.DECISION else shape.column)
    if said is not None:
        if (second := _SECOND_THOUGHT.match(text)) and _truth_of(second[1] or second[2]) is (not said):
            raise UnreadableError(COMPETING)
        if implied is (not said) and len(words) < 8:
            raise UnreadableError("The first word and the rest of this answer disagree.")
        return said
    # "The null is false" would turn the meaning of the last word round.
    closing = [] if re.search(r"\b(?:null|h0|hypothesis)\b", text) else _CLOSING.findall(text)
    verdicts = {_truth_of(word) != bool(negated) for negated, word in closing} or {implied} - {None}
    if len(verdicts) != 1:
        raise UnreadableError(f"Start the answer with {shape.kind.value}.")
    return bool(verdicts.pop())


def _in_own_words(text: str, topic: str) -> bool | None:
    if topic not in _OWN_WORDS:
        return None
    outcomes = set()
    main = re.split(r"\b(?:although|though|while|whereas|unlike)\b", text)[0]
    for clause in re.split(r"[,;:]|\.\s|\b(?:so|because|since|but|and|therefore|as)\b", main):
        found = re.search(r"\b(?:({})|{})".format(*_OWN_WORDS[topic]), clause)
        lacks_evidence = re.search(
            r"\b(?:no|not enough|insufficient) evidence (?:that|of|for)\b(?!.*\b(?:no|not|null|zero)\b)", clause
        )
        if lacks_evidence and topic == "significant":
            outcomes.add(False)
        elif found and not re.search(r"\b(?:or|whether|if|than|reject (?:the )?(?:alternative|h[a1]))\b", clause):
            outcomes.add(bool(found[1]) != bool(re.search(_NEGATION, clause[: found.start()])))
    return outcomes.pop() if len(outcomes) == 1 else None
