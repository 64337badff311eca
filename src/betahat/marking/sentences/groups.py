"""A dummy, which compares a group with the baseline, and the intercept, which describes the baseline."""

import math

from betahat.marking.sentences import findings as checks
from betahat.marking.sentences.claim import MOVES, Claim, Clause, amounts, around, naming, tagged, variable_of
from betahat.marking.sentences.findings import Findings, Truth
from betahat.marking.sentences.words import Word
from betahat.models.model import Piece

Side = list[tuple[str, Word]]  # each level that is named, with the word that names it
EVERYONE, UNNAMED, UNKNOWN = "everyone", "the baseline", "something else"


def levels_of(claim: Claim, piece: Piece) -> tuple[str, str]:
    """The level that the coefficient is for, and the one that it is compared with."""
    codes = dict(piece.codes) or {"0": 0.0, "1": 1.0}
    return max(codes, key=codes.__getitem__), min(codes, key=codes.__getitem__)


def _level_named(word: Word, clause: Clause, factor: str, levels: list[str]) -> str | None:
    level = next((tag.partition(":")[2] for tag in word.named("level") if tag.startswith(f"{factor}:")), None)
    yes = next((level for level in levels if level.lower() in ("yes", "true", "1")), None)
    if (
        level is None
        and word.text in ("yes", "no")
        and yes
        and any(variable_of(other) == factor for other in around(clause, word, 4))
    ):
        return next(level for level in levels if (level == yes) == (word.text == "yes"))
    if level is None and not (yes and factor in word.named("is") and not word.has("loosely")):
        return None
    before = [
        other
        for other in around(clause, word, 5)
        if not other.has("function", "filler") or other.has("than") or other.text == "to"
    ][-2:]
    passes_on = bool(before) and not (before[-1].has("than", "average") or before[-1].number or before[-1].text == "to")
    denied = bool(before) and (
        before[-1].has("not") or (before[0].has("not") and passes_on) or (before[-1].text == "other" and level is None)
    )
    level = level or yes or ""
    return level if not denied else next(other for other in levels if other != level) if len(levels) == 2 else EVERYONE


def sides(clause: Clause, claim: Claim, piece: Piece) -> tuple[Side, Side]:
    """The groups that a clause speaks of, and those that it compares them with."""
    factor, levels = piece.variables[0], [level for level, _ in piece.codes] or ["0", "1"]
    subject: Side = []
    reference: Side = []
    opener: Word | None = None
    last = -2
    for place, word in enumerate([*clause, Word(",", 0, 0)]):
        level = _level_named(word, clause, factor, levels) if word.end else None
        if level is not None:
            if place - last > 1:
                (reference if opener else subject).append((level, word))
            opener, last = None, place
        elif word.text == "," or (opener and word.has("fixed") and not word.has("function")):
            reference += (
                _unlisted(clause[clause.index(opener) + 1 : place], factor, levels, subject)
                if opener and not reference
                else []
            )
            opener = None
        elif word.has("than") and not (
            word.text in ("from", "as", "then", "over", "under") and not _compares(word, clause, subject)
        ):
            opener = opener if opener and word.text in ("from", "as") else word
    if reference and any(word.text == "from" for word in clause) and len(subject) > 1:
        subject = subject[-1:]  # "changing US from No to Yes"
    return subject, reference


def _compares(word: Word, clause: Clause, subject: Side) -> bool:
    if word.text == "from":
        return any(other.text == "to" or other.text.endswith(" to") for other in around(clause, word, 0, 6)) or bool(
            tagged(around(clause, word, 5), "change")
        )
    return bool(subject and tagged(clause[: clause.index(word) + 1], *MOVES, "times"))


def _unlisted(phrase: Clause, factor: str, levels: list[str], subject: Side) -> Side:
    """What follows "than" when it names no level that the spec lists."""
    if strangers := [word for word in phrase if word.named("level") and variable_of(word) != factor]:
        return [(EVERYONE, strangers[0])]
    if everyone := [word for word in tagged(phrase, "overall") if len(levels) > 2 or not tagged(phrase, "others")]:
        return [(EVERYONE, everyone[0])]
    if unnamed := tagged(phrase, "baseline") or [
        word for word in tagged(phrase, "others") if tagged(phrase, "placeholder")
    ]:
        return [(UNNAMED, unnamed[0])]
    rest = tagged(phrase, "not", "others") or checks.unknown(phrase) or naming(phrase, factor)
    if rest and len(levels) == 2 and subject:
        return [(next((level for level in levels if level != subject[0][0]), UNKNOWN), rest[0])]
    return [(EVERYONE if tagged(phrase, "others") else UNKNOWN, rest[0])] if rest else []


def intercept(findings: Findings, claim: Claim, truth: Truth) -> None:
    model, unit = claim.ask.model, claim.ask.variables[claim.response].unit
    numeric = [name for name in model.predictors if name not in model.factors]
    stated = [word for word in amounts(claim.said) if word.number and word.number.value and word.number.slack]
    size = (
        checks.check_level(findings, stated, claim.quoted, truth.value, unit)
        if not model.is_logged
        else _logged_level(findings, claim, stated, truth)
    )
    clause = next((clause for clause in claim.main if size in clause), [])
    near = around(clause, size, 4, 3) if size and clause else []
    steps = [
        word for word in tagged(clause, "each", "extra", "than") if word.text not in ("per", "/", "then", "as", "from")
    ]
    if size and tagged(near, "up", "down") and (steps or any(word.text == "by" for word in near)):
        findings.false("size", "slope-for-intercept", [size, *tagged(near, "up", "down")])
    elif (
        size
        and size.number
        and claim.ask.variables[claim.response].unit.base
        and any(
            name in numeric
            for word in around(claim.words, size, 0, 1)
            for name in word.named("unit")
            if claim.response not in word.named("unit")
        )
    ):
        findings.false("variables", "swapped-variables", [size])
    elif (
        size
        and size.number
        and (size.number.value > 0) != (truth.value > 0)
        and not tagged(near, "negative", "down")
        and not model.is_logged
    ):
        findings.false("size", "sign", [size])

    zero = (
        [word for word in claim.said if word.has("zero") or (word.number and not word.number.value)] if numeric else []
    )
    elsewhere = [
        word
        for word in stated
        if word is not size
        and any(name in numeric for name in (*map(variable_of, around(claim.words, word, 3, 3)), *word.named("unit")))
    ]
    at_the_mean = [
        word
        for word in tagged(claim.said, "mean")
        if any(variable_of(other) in numeric for other in around(claim.words, word, 0, 3))
    ]
    group = _baseline_group(findings, claim)
    if not zero and size and (elsewhere or at_the_mean) and numeric:
        findings.false("condition", "not-at-zero", elsewhere or at_the_mean)
    elif "condition" not in findings.parts:
        is_whole = (zero or not numeric) and (group or not model.factors)
        is_hinted = (
            any(variable_of(word) in model.predictors for word in claim.said) or len(checks.unknown(claim.said)) > 1
        )
        findings.if_any(
            "condition", zero + group if is_whole else [], checks.unknown(claim.said) if is_hinted and size else []
        )
    if "variables" not in findings.parts:
        checks.check_variables(findings, claim, [claim.response], checks.without_predictors(claim))
    checks.check_average(findings, claim)
    if any(word.text == "not" and tagged(around(claim.said, word, 0, 1), "average") for word in claim.said):
        findings.false("size", "negation", tagged(claim.said, "not"))


def _logged_level(findings: Findings, claim: Claim, stated: list[Word], truth: Truth) -> Word | None:
    is_log = bool(tagged(claim.said, "log")) or not stated
    return checks.check_level(
        findings,
        stated,
        claim.quoted,
        truth.value if is_log else math.exp(truth.value),
        claim.ask.variables[claim.response].unit,
    )


def _baseline_group(findings: Findings, claim: Claim) -> list[Word]:
    own = {piece.variables[0]: piece.level for piece in claim.ask.column.pieces}
    words: list[Word] = []
    for factor, levels in claim.ask.model.factors.items():
        named = [
            (level, word) for word in claim.said if (level := _level_named(word, claim.said, factor, list(levels)))
        ]
        right = [word for level, word in named if level == own.get(factor, levels[0])]
        if named and not right:
            findings.false("condition", "another-group", [word for _, word in named])
        if not right:
            return []
        words += right
    return words
