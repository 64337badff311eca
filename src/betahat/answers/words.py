"""Answers in words: yes or no, a choice, a level, a list of terms, row numbers."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from rapidfuzz.distance import OSA

from betahat.answers.numbers import COMPETING
from betahat.answers.pasted import term_key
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
_NEGATION = r"\b(?:not|no|never|cannot|fail\w*|unable|insufficient|(?:ca|do|does|is|was|would|could|wo)n'?t)\b"
_UNSURE = re.compile(
    r"(?i)^\W*(?:no idea|no clue|not sure|n/a|maybe|it depends|i don'?t know|idk|unsure|yes and no)|not sure which"
)
_TICKED = re.compile(r"(?:[☒☑✅●◉]|\[[xX]\]|\([xX]\))\s*([^☐☒☑✅○●◉\[\n(]+)")


def squashed(text: str) -> str:
    return re.sub(r"[^\w=≠<>+]|_", "", text.lower().replace("!=", "≠").replace("beta", "β"))


def is_typo_of(word: str, name: str) -> bool:
    return len(name) > 3 and not any(map(str.isdigit, word + name)) and OSA.distance(word, name) <= 1 + (len(name) > 8)


def _truth_of(word: str) -> bool | None:
    if word in _YES or sorted(word) == sorted("true"):
        return True
    return False if word in _NO or sorted(word) in (sorted("false"), sorted("fals")) else None


def read_yes_no(text: str, shape: Shape) -> bool:
    text = " ".join(_TICKED.findall(text)) or text
    text = re.sub(
        r"(?i)^\W*(?:true or false|yes or no|true/false|yes/no|t/f"
        r"|y/n)\)?\s*[:?=-]+\s*(?=\w)|^\W*(?:final |my |the )?answer(?: is)?\W*",
        "",
        text,
    ).lower()
    words = re.findall(r"[^\W\d]+|[✓✔✗✘]", text)
    if not words or _UNSURE.search(text):
        raise UnreadableError(f"Answer {shape.kind.value}.")
    said = (
        _truth_of(words[0])
        if not re.match(r"\W*(?:[tfny]\s*[=<>(-]\s*\S*\d|[tf][- ](?:test|stat|val)|no (?:evidence|\w+ evidence))", text)
        else None
    )
    rival = re.match(
        r"\W*\w+\s*(?:[/?]|or|and|,?\s*(?:maybe|actually|wait)\W*"
        r"|\s)\s*(\w+)\W*$|.*\b(?:actually|or maybe|wait)\W+(\w+)",
        text,
        re.S,
    )
    if said is not None and rival and _truth_of(rival[1] or rival[2]) is (not said):
        raise UnreadableError(COMPETING)
    implied = (
        _test_outcome(re.split(r"\b(?:although|though|while|whereas|unlike)\b", text)[0])
        if shape.kind is Kind.DECISION or shape.column == "significant"
        else None
    )
    if said is not None and implied is not None and said != implied and len(words) < 8:
        raise UnreadableError("The first word and the rest of this answer disagree.")
    if said is None:
        closing = re.findall(
            r"(?:\b(?:is|so|therefore|thus|hence|say|think|it's)\b"
            r"|[:=,.\n])\s*(not )?(yes|no|true|false)\b(?=\W*$|\s*[,.;(]| because| since)",
            text,
        )
        verdicts = {_truth_of(word) != bool(negated) for negated, word in closing}
        said = verdicts.pop() if len(verdicts) == 1 else implied if not verdicts else None
    if (
        said is None
        and shape.column == "high"
        and (high := re.match(rf"[^.;]*?({_NEGATION}[^.;,]*)?\b(high|low)\b", text))
    ):
        said = (high[2] == "high") != bool(high[1])
    if said is None:
        raise UnreadableError(f"Start the answer with {shape.kind.value}.")
    return said


def _test_outcome(text: str) -> bool | None:
    outcomes = set()
    for clause in re.split(r"[,;:]|\.\s|\b(?:so|because|since|but|and|therefore|as)\b", text):
        found = re.search(r"\b(reject|(?:in|non-?)?significant|accept|retain|keep)", clause)
        if re.search(
            r"\b(?:no|not enough|insufficient) evidence (?:that|of|for)\b(?!.*\b(?:no|not|null|zero)\b)", clause
        ):
            outcomes.add(False)
        elif found and not re.search(r"\bor\b|\bwhether\b|\bif\b|alternative|\bh[a1]\b", clause):
            negated = bool(re.search(_NEGATION, clause[: found.start()]))
            outcomes.add((found[1] in ("reject", "significant")) != negated)
    return outcomes.pop() if len(outcomes) == 1 else None


def _named_in(text: str, names: Sequence[Sequence[str]]) -> list[tuple[int, int]]:
    """Each name found in the text, as the place of its first word and which entry it is. Longer names win."""
    words = re.findall(r"[^\W_]+|[=≠<>]", text.lower())
    known = {
        squashed(name): entry for entry, others in reversed(list(enumerate(names))) for name in others if squashed(name)
    }
    longest, found, place = max(map(len, known), default=0) + 2, [], 0
    while place < len(words):
        runs = [
            (end, run)
            for end in range(place + 1, min(len(words), place + 40) + 1)
            if len(run := squashed("".join(words[place:end]))) <= longest
        ]
        exact = [(end, known[name]) for end, run in runs for name in (run, run.removesuffix("s")) if name in known]
        close = [
            (end, entry)
            for end, run in runs
            for name, entry in known.items()
            if is_typo_of(run, name) and run[0] == name[0]
        ]
        end, entry = max(exact) if exact else close[0] if len({entry for _, entry in close}) == 1 else (place + 1, -1)
        found += [(place, entry)] * (entry >= 0)
        place = end
    return found


def read_level(text: str, shape: Shape) -> str:
    factor_free = re.sub(rf"(?i){re.escape(shape.row)}\W*(?:T\.)?", " ", text) if shape.row else text
    for clause in re.split(r"(?i)[,;(]|\.\s|\s-\s|\b(?:because|since|as|which)\b", factor_free):
        if found := {entry for _, entry in _named_in(clause, shape.names)}:
            negated = re.search(r"(?i)\b(?:not|non|except|neither)\b", clause) and not any(
                squashed(n) in squashed(clause) and re.search(r"(?i)\bno[nt]", n)
                for names in shape.names
                for n in names
            )
            only_names = len({entry for _, entry in _named_in(text, shape.names)}) > 1 and len(text.split()) <= 2 * len(
                shape.names
            )
            if len(found) > 1 or negated or only_names:
                raise UnreadableError(COMPETING)
            return shape.names[found.pop()][0]
    raise UnreadableError(f"Name one of {', '.join(names[0] for names in shape.names)}.")


def read_choices(text: str, shape: Shape) -> list[str]:
    options = [names[0] for names in shape.names]
    letters = ascii_lowercase[: len(options)]
    text = " and ".join(_TICKED.findall(text)) or text
    if whole := [option for option in options if squashed(option) == squashed(text)]:
        return whole[:1]
    start = re.sub(
        r"(?i)^\W*(?:(?:the|my|final|correct|answers?|options?|choices?|is|are|i (?:choose|pick|think)|it's)\b\W*)*",
        "",
        text,
    )
    run = re.match(
        rf"(?i)(?:\(?[{letters}]\)?(?:\s*(?:,|&|\+|/|;|and|or"
        rf"|\s)\s*)+)*\(?[{letters}](?:(?=\W*$)|(?=[).:,;]|\s+[-(]|\s+(?:because|since|as)\b))",
        start,
    )
    by_text = {options[entry] for _, entry in _named_in(text, shape.names)}
    if (
        shape.kind is Kind.CHOICES
        and not run
        and re.fullmatch(f"[{letters}]+", start.lower())
        and len(set(start)) == len(start)
    ):
        return [option for letter, option in zip(letters, options, strict=True) if letter in start.lower()]
    if run:
        if re.search(r"(?i)\bor\b", run[0]) or re.search(rf"(?i)\b(?:or|maybe)\s+\(?[{letters}]\b(?! \w)", start):
            raise UnreadableError(COMPETING)
        chosen = {options[letters.index(letter)] for letter in re.findall(r"\b\w\b", run[0].lower())}
        chosen |= {
            options[letters.index(letter)] for letter in re.findall(rf"(?m)^\(?([{letters}])[.)]", start.lower())
        }
        if any(squashed(option) == squashed(start[run.end() :]) for option in set(options) - chosen):
            raise UnreadableError("The letter and the text name different options.")
    else:
        rest = squashed(text)
        for name in sorted((name for names in shape.names for name in names), key=len, reverse=True):
            text = re.sub(re.escape(name), "", text, flags=re.IGNORECASE)
        if shape.kind is Kind.CHOICES and rest in ("none", "noneofthem", "noneoftheabove"):
            return []
        chosen = set() if re.search(rf"(?i){_NEGATION}|\bor\b|\bexcept\b", text) else by_text
    if not chosen:
        raise UnreadableError(f"Give the letter of your choice, from a to {letters[-1]}.")
    return [option for option in options if option in chosen]


def read_choice(text: str, shape: Shape) -> str:
    chosen = read_choices(text, shape)
    if len(chosen) != 1:
        raise UnreadableError(COMPETING)
    return chosen[0]


def read_terms(text: str, shape: Shape) -> list[str]:
    terms = [names[0] for names in shape.names]
    text = re.sub(r"(?i)\(?\b(?:the )?intercept\b\)?", "", text.rpartition("~")[2])
    if re.match(r"(?i)\W*(?:none|neither|no \w+|nothing|1)\b(?: of \w+)?\W*$", text):
        return []
    everything = re.match(
        r"(?is)\W*(?:all|every\w*|both)\b(.*?)(?:\b(?:except|but|apart from|other than)\b(.*))?$", text
    )
    if everything and (everything[2] or not _terms_in(everything[1], shape)):
        left_out = _terms_in(everything[2] or "", shape)
        if everything[2] and not left_out:
            raise UnreadableError("Name the terms, separated by commas.")
        return [term for term in terms if term not in left_out]
    listed = re.split(
        r"(?i)[;(]\s*(?=not\b|p\b)|;|\.\s|\b(?:but|while|whereas|because|since|not (?=\w+\W*$)(?!signif))", text
    )[0]
    if re.search(rf"(?i){_NEGATION}|\bor\b|insignif|\bdrop|\bremov", listed) or not (found := _terms_in(listed, shape)):
        raise UnreadableError("List just the terms, separated by commas.")
    if (
        len(listed) < len(text)
        and _terms_in(text[len(listed) :], shape) - found
        and not re.search(rf"(?i){_NEGATION}|insignif|drop|remov", text)
    ):
        return [term for term in terms if term in _terms_in(text, shape)]
    return [term for term in terms if term in found]


def _terms_in(text: str, shape: Shape) -> set[str]:
    by_key = {term_key(names[0]): names[0] for names in shape.names}
    found: set[str] = set()

    def take_product(product: re.Match[str]) -> str:
        pieces = [piece.strip() for piece in re.split(r"[:*]| x ", product[0])]
        spelled = [
            next((shape.names[entry][0] for _, entry in _named_in(piece, shape.names)), piece) for piece in pieces
        ]
        term = by_key.get(term_key(":".join(pieces))) or by_key.get(term_key(":".join(spelled)))
        found.update([term] if term else ())
        return "," if term else product[0]

    text = re.sub(r"[\w.()^\[\]]+(?:(?::| ?\* ?| x )[\w.()^\[\]]+)+", take_product, text)
    names = [(*names, re.sub(r"^I\((.*)\)$", r"\1", names[0])) if ":" not in names[0] else () for names in shape.names]
    return found | {shape.names[entry][0] for _, entry in _named_in(text.replace("[T.", " "), names)}


def read_rows(text: str, _: Shape) -> list[int]:
    lines = [line.split() for line in text.split("\n")]
    if len(lines) == 2 and len(lines[0]) == len(lines[1]) and all(map(str.isdigit, lines[0])):
        text = " ".join(lines[0])  # R prints each row's name above its position or value
    if re.search(r"(?i)\d\s*(?:or|/)\s*(?:row )?\d", text):
        raise UnreadableError(COMPETING)
    text = re.split(
        r"(?i)(?<=\d)\W*\b(?:with|because|since|which|has|whose)\b", re.sub(r"(?<=\d) ?\([^()]*\)", "", text)
    )[0]
    rows = [int(row) for row in re.findall(r"(?<![\d.])\d{1,9}(?!\.?\d)", text)]
    if not rows:
        raise UnreadableError("Give row numbers, separated by commas.")
    return list(dict.fromkeys(rows))
