"""Which of the numbers in a text is the answer. Where that is in doubt, a person decides."""

import re
from collections.abc import Callable

from betahat.answers import pasted
from betahat.answers.literals import Notation
from betahat.answers.mentions import Mention, mentions
from betahat.values.errors import UnreadableError
from betahat.values.kinds import Bound, Kind, Shape
from betahat.values.numbers import Number, from_digits

SMALL_NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_ABOUT = r"(?:\s*(?:about|approx\w*\.?|around|roughly|nearly|just|only|therefore|thus|equal to|ca\.))*[\s(]*$"
_STATED = re.compile(
    rf"(?i)(?:[=:]|\b(?:is|are|was|be|equals?|gets?|got|gives?|yields?|comes (?:out )?to|predicts?)){_ABOUT}"
)
# What joins one line of working to its result.
_LEADS_ON = re.compile(
    rf"(?i)[^\d=,;\n]{{0,25}}?(?:\n? *=(?:[^=,;\n]*=)*|,? (?:which )?(?:gives|equals|rounds to|which is)){_ABOUT}"
)
_NEW_THOUGHT = re.compile(r"(?i)\B\(|\.|\b(?:at|for|when|if|with|where|and|so|since|because|using|given|or)\b")
_SETS_THE_SCENE = re.compile(
    r"(?i)\b(?:at|for|when|if|with|given|in|on|using|plug\w*(?: in)?)\s+(?:(?:an? "
    r"|the )?(?:[\w$]+ ){0,3}?[\w$]+ ?(?:=|of|is)\s*)?$"
)
_NEVER_BEFORE = re.compile(
    r"(?i)\b(?:question|formula|equation|section|page|part|problem|figure|fig\.?|table|plot|chapter"
    r"|slide|exercise|step|per|each|every|row|not|alpha ?=|α ?=)\s+(?:extra |additional )?$|±\s*$"
)
_NEVER_AFTER = re.compile(
    r"(?i)\s*(?:[ap]\.?m\b|o'clock|%\s*(?:ci\b|pi\b|conf|pred\w* int|level|signif|interval)|d\.? ?p\b"
    r"|s\.? ?f\b|decimal|sig\w*\.? (?:fig|dig)|d\.?f\b|degrees of|(?:st|nd|rd|th)\b)"
)
HEDGE = re.compile(
    r"(?i)\b(?:or|either|maybe|perhaps|possibly|actually|alternatively|wait|versus"
    r"|vs|not sure which|could (?:also )?be|might be|between|depend\w*)\b|\?"
)
_CONCLUDES = re.compile(r"(?i)\b(?:so|therefore|thus|hence|then|finally|giving)\b|∴")
_BELOW = re.compile(r"(?i)(?:<|\b(?:less|smaller|lower) than|\b(?:below|under))\s*$")
_ABOVE = re.compile(r"(?i)(?:>|\b(?:greater|larger|more|bigger|higher) than|\b(?:above|over))\s*$")
_SIGN_IN_WORDS = re.compile(
    r"(?i)\b(?:decreas|drop|fall|declin|reduc|lower|down)\w* (?:\w+ )?(?:by"
    r"|of) (?:about )?#|# ?(?:\w+ ){0,2}(?:less|lower|fewer|decrease|below)\b"
)
_LABELS = {
    "estimate": r"slope|coef\w*|estimate",
    "standard error": r"se\S*|std\.? ?err\w*|standard error",
    "t": r"t|t[- ]?(?:value|stat\w*)",
    "p": r"p|p[- ]?val\w*",
    "p of F": r"p|p[- ]?val\w*",
    "F": r"F|F[- ]?stat\w*",
    "rse": r"rse|residual standard error|sigma",
    "r-squared": r"(?<!adj )(?<!adjusted )(?:R\^?2|R-squared)",
    "adjusted r-squared": r"adj\w*\.? ?R\S*",
    "fit": r"fit|predict\w+(?: \w+)?|y(?:[_-]?hat)?",
}
COMPETING = "There is more than one answer here. Give just one."


def read_number(text: str, shape: Shape, notation: Notation) -> Number | Bound:
    if (
        (word := text.lower().strip(" .").split(" ")[-1]) in SMALL_NUMBERS
        and len(text.split()) <= 2
        and not re.search(r"\d|\bno", text)
    ):
        return from_digits(str(SMALL_NUMBERS.index(word)))
    if cell := pasted.summary_line(text, shape):
        text = cell
    elif table := pasted.table_in(text):
        text = table.prose or pasted.cell_for(table, shape)
    found = mentions(text, notation)
    chosen = _the_answer(found, shape)
    _refuse_doubtful(chosen, found, shape)
    if re.fullmatch(r"\([$€£]?[\d.,]+\)", text):  # a spreadsheet's way to write a negative number
        return chosen.number._replace(other=chosen.number.times(-1))
    below, above = _BELOW.search(chosen.before), _ABOVE.search(chosen.before)
    if (below or above) and shape.kind is not Kind.P_VALUE:
        raise UnreadableError("This is a bound, and the question asks for a number.")
    return Bound(bool(below), chosen.number) if below or above else chosen.number


def results(found: list[Mention]) -> list[Mention]:
    """The last value of each chain of working, under the label at the chain's start."""
    kept: list[Mention] = []
    label = None
    for mention, following in zip(found, [*found[1:], None], strict=False):
        link = following and _LEADS_ON.fullmatch(mention.after)
        if link and not _NEW_THOUGHT.search(mention.after.partition("=")[0]) and not _is_scene(mention, label):
            step = mention.text + mention.after.partition("=")[0].rstrip()
            label = label._replace(text=f"{label.text} {step}") if label else mention._replace(text=step)
            continue
        if label:
            mention = mention._replace(
                before=label.before, text=f"{label.text} = {mention.text}", depth=min(label.depth, mention.depth)
            )
        kept.append(mention)
        label = None
    return kept


def _is_scene(mention: Mention, label: Mention | None) -> bool:
    return label is None and not mention.is_arithmetic and bool(_SETS_THE_SCENE.search(mention.before))


def is_aside(mention: Mention) -> bool:
    return bool(_NEVER_BEFORE.search(mention.before) or _NEVER_AFTER.match(mention.after))


def _agree(a: Number, b: Number) -> bool:
    """Whether these are one value, perhaps rounded differently or in another scale."""
    reach = a.slack + b.slack
    scales = (1, 100, 0.01, 1e3, 1e-3) if a.unit != b.unit or a.scale != b.scale else (1,)
    return any(
        abs(a.value * scale - b.value) <= max(a.slack * scale, b.slack, reach / 2 * (scale == 1)) * 1.000001
        for scale in scales
    )


def _the_answer(found: list[Mention], shape: Shape) -> Mention:
    all_results = results(found)
    candidates = [mention for mention in all_results if not is_aside(mention)]
    if not candidates and len(all_results) == 1 and not all_results[0].before.strip():
        candidates = all_results
    if not candidates:
        raise UnreadableError("No number was found in this answer.")
    first = candidates[0]
    if all(_agree(first.number, mention.number) for mention in candidates):
        return first
    conditional = sum(bool(re.match(r"[^\d,;]{0,20}\bif\b", mention.after)) for mention in candidates) > 1
    if (
        conditional
        or any(HEDGE.search(mention.before) for mention in candidates[1:])
        or re.search(r"(?i)\b(?:between|either)\b", first.before)
    ):
        raise UnreadableError(COMPETING)
    opens = not re.search(r"\w", re.sub(r"(?i)about|approx\w*|around|roughly", "", first.before))
    if (
        re.search(r"(?i)\b(?:so|therefore|thus|hence)[ ,]*$", candidates[-1].before)
        and len(candidates[-1].after.split()) < 2
    ):
        return candidates[-1]
    is_rivalled = _is_bare(candidates[1], first) or any(_is_labelled(m, shape) and not m.depth for m in candidates[1:])
    if opens and not is_rivalled and not _feeds(first, candidates[-1]):
        return first
    # Each test sets aside the numbers that are there for another reason, unless that would leave none.
    narrowings: tuple[Callable[[Mention], bool], ...] = (
        lambda m: m.depth <= 0 or _is_bare(m, first),
        lambda m: not _BELOW.search(m.before) and not _ABOVE.search(m.before) if not _is_labelled(m, shape) else True,
        lambda m: bool(re.search(r"(?i)\b(?:answer|final|result)\b[^\n,;]*$", m.before)),
        lambda m: _is_labelled(m, shape),
        lambda m: not _SETS_THE_SCENE.search(m.before),
        lambda m: (
            not re.search(r"(?i)\b(?:because|since|as|using|where|with|from|given)\b", m.before)
            or (m is first and bool(_STATED.search(m.before)))
        ),
        lambda m: bool(_STATED.search(m.before)) or "=" in m.text or _is_bare(m, first) or (m is first and opens),
    )
    for keeps in narrowings:
        candidates = [mention for mention in candidates if keeps(mention)] or candidates
        if all(_agree(candidates[0].number, mention.number) for mention in candidates):
            return candidates[0]
    last = candidates[-1]
    if _CONCLUDES.search(last.before) or any(_feeds(mention, last) for mention in candidates[:-1]):
        return last
    raise UnreadableError(COMPETING)


def _is_labelled(mention: Mention, shape: Shape) -> bool:
    names = "|".join(filter(None, [re.escape(shape.id), _LABELS.get(shape.column)]))
    return bool(re.search(rf"(?i)(?<![\w(])(?:{names})\s*(?:=[^\n,;]*=|=|:|is|<|: <)?\s*$", mention.before))


def _is_bare(mention: Mention, first: Mention) -> bool:
    """A second number with no word to say what it is. In brackets, only one of like size could be a rival."""
    wordless = not re.search(
        r"[^\W\d]|[<>]", re.sub(r"(?i)\b(?:and|to)\b", "", mention.before.replace(first.number.unit, ""))
    )
    alike = 0.5 * abs(first.number.value) < abs(mention.number.value) < 2 * abs(first.number.value)
    unexplained = not re.match(r"[ %]*[^\W\d]", mention.after)
    return mention is not first and wordless and (mention.depth <= 0 or (alike and unexplained))


def _feeds(earlier: Mention, later: Mention) -> bool:
    """Whether the later working uses the earlier result, by its value or by its name."""
    result = earlier.text.rpartition("= ")[2].lstrip("-")
    name = re.search(r"([^\W\d]\w*)\s*=[^\n,;]*$", earlier.before)
    working = later.before.rpartition("\n")[2].partition("=")[2] + later.text.rpartition("=")[0]
    return result in working or bool(name and re.search(rf"\b{re.escape(name[1])}\b", working))


def _refuse_doubtful(chosen: Mention, found: list[Mention], shape: Shape) -> None:
    if (
        len(chosen.before.split()) > 7
        and not _STATED.search(chosen.before)
        and not re.search(r"(?i)(?:of|by|about|<|than) *$", chosen.before)
    ):
        raise UnreadableError("No number here is stated as the answer.")
    if re.fullmatch(r"\s*[-+*/^]\s*", chosen.after) and chosen.after == found[-1].after:
        raise UnreadableError("The working stops before its result.")
    if shape.kind is Kind.P_VALUE and re.search(r"\b[tFz](?:[- ]\w+)? ?(?:=|is) ?$", chosen.before):
        raise UnreadableError("This gives a test statistic, and no p-value.")
    if re.search(r"\.\.\d|\d\.[ ,]+\d{3,}\b", chosen.text + chosen.after[:3]) or re.search(r"\d?\.\.$", chosen.before):
        raise UnreadableError("This number has a stray point or comma.")
    if (
        _SIGN_IN_WORDS.search(f"{chosen.before}#{chosen.after}")
        and chosen.number.value > 0
        and not _BELOW.search(chosen.before)
    ):
        raise UnreadableError("The sign is given in words. Write the number with its sign.")
    pair = re.fullmatch(r"([\d.,]+) ?([-/]) ?([\d.,]+)", chosen.text)
    if pair:
        a, b = (mention.number.value for part in (pair[1], pair[3]) for mention in mentions(part, Notation.UNKNOWN)[:1])
        close = "." in pair[1] + pair[3] and abs(a - b) < 0.05 * a
        if (a < b < 2 * a and pair[2] == "-") or close or HEDGE.search(chosen.after):
            raise UnreadableError("This could be arithmetic, a range or two answers. Give one number.")
    if len(found) > 1 and re.match(r"\s*<\s*[^\W\d]+\s*<", found[0].after):
        raise UnreadableError("This is a range. Give one number.")
