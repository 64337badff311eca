"""R², the residual standard error, intervals, and the conclusion of a test."""

from betahat.marking.sentences import findings as checks
from betahat.marking.sentences.claim import MOVES, Claim, Clause, amounts, around, naming, tagged, variable_of
from betahat.marking.sentences.findings import Findings, Truth, best, closeness, in_data_units
from betahat.marking.sentences.words import Word
from betahat.values.numbers import Number


def _share(word: Word) -> Number:
    assert word.number
    return word.number.times(0.01) if word.number.unit == "%" else word.number


def _is_unexplained(word: Word, clause: Clause) -> bool:
    denied = any(tagged(around(clause, cue, 3), "not") for cue in tagged(clause, "explain"))
    return denied or bool(tagged(around(clause, word, 3, 10), "unexplained"))


def r_squared(findings: Findings, claim: Claim, truth: Truth) -> None:
    stated = [
        (word, clause)
        for clause in claim.main
        for word in amounts(clause)
        if word.number and word.number.slack and word.number.value not in (0, 1)
    ]
    stated.sort(key=lambda entry: not tagged(entry[1], "variation"))
    right = [
        (word, clause)
        for word, clause in stated
        if closeness(_share(word), 1 - truth.value if _is_unexplained(word, clause) else truth.value) == "right"
    ]
    right = right or [
        (word, clause)
        for word, clause in stated
        if closeness(_share(word), truth.value) == "right" and len(amounts(clause)) > 1
    ]
    others = [
        word
        for word, clause in stated
        if not tagged(clause, "correlation") or closeness(_share(word), truth.value**0.5) != "right"
    ]
    if right:
        findings.found("size", [right[0][0]])
    elif others and any(closeness(_share(word), truth.value) == "near" for word in others):
        findings.unclear("size", others)
    elif others:
        backwards = any(
            closeness(_share(word), value) == "right" for word in others for value in (truth.value, 1 - truth.value)
        )
        findings.false(
            "size",
            "unexplained-share" if backwards else checks.size_mistake(others[0], [_share(others[0])], truth.value),
            others[:1],
        )
    else:
        findings.if_any("size", [word for word in claim.quoted if closeness(_share(word), truth.value) == "right"])

    clause = right[0][1] if right else claim.said
    variation, explained = tagged(clause, "variation"), tagged(clause, "explain", "unexplained")
    misreadings = {
        "accuracy": "r-squared-as-accuracy",
        "chance": "r-squared-as-probability",
        "correlation": "r-for-r-squared",
        "each": "r-squared-as-slope",
    }
    misread = (
        [(name, words) for tag, name in misreadings.items() if (words := tagged(clause, tag))]
        if right and not variation
        else []
    )
    of_what = (
        [word for word in around(clause, right[0][0], 0, 5) if not word.has("link", "percent", "overall")][:1]
        if right
        else []
    )
    if (
        right
        and not variation
        and of_what
        and (
            of_what[0].has("cases")
            or (
                of_what[0].text.endswith("s")
                and variable_of(of_what[0]) != claim.response
                and not of_what[0].has("function")
            )
        )
    ):
        misread.append(("r-squared-as-share-of-points", of_what))
    if right and not variation and not explained and tagged(clause, *MOVES):
        misread.append(("r-squared-as-slope", tagged(clause, *MOVES)))
    if misread:
        findings.false("meaning", *misread[0])
    else:
        findings.if_any(
            "meaning",
            variation + explained if variation and explained else [],
            checks.unknown(clause) if right and (variation or not explained) else [],
        )
    if any(word.text in ("none", "nothing") for word in claim.said):
        findings.false("meaning", "contradiction", tagged(claim.said, "not"))
    varying = [
        word
        for cue in sorted(variation, key=lambda cue: cue.start < (right[0][0].start if right else 0))[:1]
        for word in _subject_of(cue, clause)
    ]
    explaining = [word for cue in explained[:1] for word in around(clause, cue, 3) if cue.text.endswith("s")]
    if varying and not naming(varying, claim.response) and naming(clause, claim.response):
        findings.false("variables", "swapped-variables", varying[:1])
    elif strangers := [
        word for word in clause if variable_of(word) not in ("", claim.response, *claim.ask.model.predictors)
    ]:
        if any(naming(clause, name) for name in claim.ask.model.predictors) or tagged(clause, "model"):
            checks.check_variables(findings, claim, [claim.response], checks.without_predictors(claim))
        else:
            findings.false("variables", "another-variable", strangers)
    elif (
        explaining
        and checks.unknown(explaining[-1:])
        and not any(naming(clause, name) for name in claim.ask.model.predictors)
    ):
        findings.unclear("variables", explaining)
    else:
        checks.check_variables(findings, claim, [claim.response], checks.without_predictors(claim))


def _subject_of(variation: Word, clause: Clause) -> list[Word]:
    """The variable in "the variation in mpg" or in "mpg's variability"."""
    just_before = [word for word in around(clause, variation, 2) if word.text != "s"][-1:]
    following = clause[clause.index(variation) + 1 :][:8]
    if just_before and variable_of(just_before[0]) and [word.text for word in following[:1]] not in (["in"], ["of"]):
        return just_before
    end = next(
        (i for i, word in enumerate(following) if word.has("explain") or word.text in ("is", "by", "are", "can")), 8
    )
    return [word for word in following[:end] if variable_of(word)]


def rse(findings: Findings, claim: Claim, truth: Truth) -> None:
    stated = [
        word for word in amounts(claim.said) if word.number and word.number.slack and word.number.value not in (0, 1)
    ]
    stated = [
        word for word in stated if not any(other.text in ("df", "degrees") for other in around(claim.said, word, 0, 1))
    ]
    size = checks.check_level(findings, stated, claim.quoted, truth.value, claim.ask.variables[claim.response].unit)
    said, predictors = claim.said, claim.ask.model.predictors
    both_ways = tagged(said, "up", "down") if tagged(said, "up") and tagged(said, "down") else []
    distance, model = tagged(said, "distance") + both_ways, tagged(said, "model")
    is_slope = any(
        word.has("each")
        and any(
            variable_of(w) in predictors or w.has("extra") or set(w.named("unit")) & set(predictors)
            for w in around(said, word, 0, 3)
        )
        for word in said
    )
    if size and (is_slope or any(word.text.startswith(("slope", "coef")) for word in said)):
        findings.false("meaning", "rse-as-slope", tagged(said, "each", "coefficient"))
    elif (
        size
        and (always := tagged(said, "always"))
        and not tagged(said, "mean")
        and not any(word.text.startswith(("typical", "usual")) for word in said)
    ):
        findings.false("meaning", "rse-as-bound", always)
    elif (
        size
        and size in said
        and not model
        and (naming(said, claim.response) and (tagged(said, "mean") or not distance))
    ):
        findings.false("meaning", "sd-for-rse", distance or [size])
    else:
        findings.if_any(
            "meaning",
            distance + model if distance and model else [],
            checks.unknown(said) if size and (distance or model) else [],
        )
    named = naming(said, claim.response)
    findings.if_any("variables", named, [] if tagged(said, "placeholder", "cases") else checks.unknown(said)[1:])


def interval(findings: Findings, claim: Claim, truth: Truth, topic: str) -> None:
    ask, words = claim.ask, claim.words
    unit = ask.variables[claim.response].unit
    level = [
        word
        for word in amounts(words)
        if word.number
        and word.number.unit == "%"
        and (word.number.value >= 50 or tagged(around(words, word, 0, 2), "chance", "interval"))
    ]
    at = [
        value * scale
        for name, value in (ask.at or {}).items()
        if isinstance(value, float)
        for scale in (1, ask.variables[name].unit.scale)
    ]
    stated = [
        word
        for word in amounts(words)
        if word not in level and word.number and word.number.slack and word.number.value not in (0, 1, *at)
    ]
    steps = [
        1.0,
        *(
            abs(word.number.value) / ask.variables[name].unit.scale
            for word in amounts(words)
            for name in ask.model.predictors
            if word.number and ask.term
        ),
    ]

    def stating(end: float) -> list[Word]:
        return [
            word
            for word in stated
            if any(
                best(closeness(n, end * step) for n in _ends_readings(word, stated, claim)) == "right" for step in steps
            )
        ]

    low, high = map(stating, truth.value)
    if any(word.text in ("±", "plus or minus", "give or take") for word in words):
        low, high = stating(sum(truth.value) / 2), stating((truth.value[1] - truth.value[0]) / 2)
    if low and high and len({id(word) for word in low + high}) > 1:
        findings.found("size", low + high)
        _check_signs(findings, claim, low[0], high[-1], truth.value)
    elif len(stated) > 1 + bool(low or high) or (len(stated) == 2 and not (low or high)):
        findings.false(
            "size",
            checks.size_mistake(
                stated[0], in_data_units(stated[0].number, unit) if stated[0].number else None, truth.value[0]
            ),
            stated,
        )
    else:
        findings.if_any("size", [], stated[1:])
    if any(word.number and abs(word.number.value - 100 * ask.level) > 0.01 for word in level):
        findings.false("confidence", "another-level", level)
    else:
        findings.if_any(
            "confidence",
            level or [word for word in stated if word.number and word.number.value in (ask.level, 100 * ask.level)],
        )
    _check_coverage(findings, claim, level, topic, truth.value)
    needed = [claim.response, *(ask.column.variables if ask.term else ask.at or ())]
    checks.check_variables(
        findings, claim, needed[:2] if not ask.term or not tagged(words, "coefficient") else needed[-1:], words
    )


def _ends_readings(word: Word, stated: list[Word], claim: Claim) -> list[Number]:
    """In "between 7.9 and 14.6 thousand dollars" the first end borrows the unit of the second."""
    assert word.number
    unit, following = claim.ask.variables[claim.response].unit, stated[stated.index(word) + 1 :][:1]
    numbers = [word.number]
    for other in following:
        if other.number and word.number.scale == 1:
            numbers = [
                word.number.times(scale)._replace(scale=scale, unit=word.number.unit or other.number.unit)
                for scale in {1.0, other.number.scale}
            ]
    return [reading for number in numbers for reading in in_data_units(number, unit) or ()]


def _check_signs(findings: Findings, claim: Claim, low: Word, high: Word, ends: list[float]) -> None:
    if ends[0] * ends[1] <= 0 or not claim.ask.term or not low.number or not high.number:
        return
    moves = tagged(
        around(claim.words, min(low, high, key=lambda word: word.start), 6)
        + around(claim.words, max(low, high, key=lambda word: word.start), 0, 3),
        "up",
        "down",
    )
    says_down = low.number.value < 0 or bool(tagged(moves, "down"))
    if (moves or says_down) and says_down != (ends[0] < 0):
        findings.false("size", "direction", moves or [low])


def _is_another_point(word: Word, name: str, value: float, claim: Claim, ends: list[float]) -> bool:
    number, unit = word.number, claim.ask.variables[name].unit
    if (
        not number
        or not number.slack
        or number.unit == "%"
        or claim.ask.variables[claim.response].unit.size_of(number.unit)
    ):
        return False
    if number.value in (0, 1) or any(closeness(number, end) != "far" for end in ends):
        return False
    if not unit.size_of(number.unit) and (number.unit or not naming(around(claim.words, word, 2, 1), name)):
        return False
    return (
        best(closeness(reading, value) for reading in in_data_units(number, unit) or ()) != "right"
        and len(claim.ask.at or ()) == 1
    )


def _check_coverage(findings: Findings, claim: Claim, level: list[Word], topic: str, ends: list[float]) -> None:
    words = claim.said
    after_level = around(claim.words, level[0], 0, 5) if level else []
    share_of = (
        [word for word in after_level[2:] if not word.has("link", "overall")][:1]
        if [w.text for w in after_level[1:2]] == ["of"]
        else []
    )
    of_cases = [
        word
        for word in share_of
        if not word.has("interval") and not word.text.startswith(("sample", "time", "such", "repeat", "them"))
    ]
    mean, one = tagged(words, "mean"), tagged(words, "individual")
    mean = [word for word in mean if word.text != "expected" or topic != "prediction_interval"]
    a_case = [
        word
        for word in words
        if word.text in ("a", "an", "any") and any(w.is_unknown or w.has("shared") for w in around(words, word, 0, 3))
    ]
    of_slope = (
        tagged(words, "each", "extra")
        or [word for word in words if word.text.startswith(("slope", "coef", "beta", "β", "effect"))]
        or [w for w in amounts(words) if w.number and w.number.value == 1]
    )
    denied = any(tagged(around(words, word, 3), "not") for word in mean)
    at = claim.ask.at or {}
    elsewhere = [
        word
        for word in amounts(words)
        for name, value in at.items()
        if isinstance(value, float) and _is_another_point(word, name, value, claim, ends)
    ]
    if elsewhere:
        findings.false("meaning", "another-point", elsewhere)
    elif at and tagged(words, "extra", "up", "down") and any(word.text in ("each", "every") for word in words):
        findings.false("meaning", "slope-for-interval", tagged(words, "each", "extra"))
    elif topic == "prediction_interval":
        if mean and not denied and not one:
            findings.false("meaning", "confidence-for-prediction", mean)
        else:
            findings.if_any("meaning", one or a_case or of_cases)
    elif of_cases:
        findings.false("meaning", "interval-as-share-of-points", [*level, *of_cases])
    elif topic == "mean_interval":
        if (one or a_case) and not mean:
            findings.false("meaning", "prediction-for-confidence", one or a_case)
        else:
            findings.if_any("meaning", mean)
    elif not of_slope and naming(words, claim.response) and not tagged(words, *MOVES, "change"):
        findings.false("meaning", "level-for-difference", naming(words, claim.response))
    else:
        findings.if_any("meaning", of_slope)
    # Teachers differ on "a 95% chance that the slope lies between", so a person decides.
    if topic != "prediction_interval" and tagged(words, "chance") and not findings.faults:
        findings.unclear("confidence", tagged(words, "chance"))


def test(findings: Findings, claim: Claim, truth: Truth) -> None:
    ask = claim.ask
    said = [
        (verdict, clause)
        for clause in filter(checks.is_at_our_level(claim), claim.main)
        if (verdict := _conclusion(clause)) is not None
    ]
    cues = [word for _, clause in said for word in tagged(clause, "significant", "insignificant", "not", "relation")]
    if any(verdict != truth.value for verdict, _ in said):
        findings.false(
            "decision",
            "contradiction" if any(verdict == truth.value for verdict, _ in said) else "wrong-conclusion",
            cues,
        )
    elif proof := [
        word
        for word in claim.said
        if word.text.startswith(("prove", "proof", "accept", "definitely"))
        and not tagged(around(claim.said, word, 4), "not")
        and not any(w.text.startswith("alternative") for w in claim.said)
    ]:
        findings.false("decision", "test-as-proof", proof)
    elif chance := [
        word
        for word in tagged(claim.said, "chance")
        if amounts(around(claim.said, word, 2, 12)) and not any(w.text == "if" for w in claim.said)
    ]:
        findings.false("decision", "p-value-as-probability", chance)
    else:
        findings.if_any(
            "decision",
            cues
            if any(checks.says_significant(clause) is not None for _, clause in said) or tagged(claim.said, "test")
            else [],
            cues or checks.unknown(claim.said)[2:],
        )
    names = [*(ask.column.variables if ask.term else ()), claim.response]
    if any(naming(claim.words, name) for name in names) or len(checks.unknown(claim.said)) > 3:
        checks.check_variables(findings, claim, names)
    else:
        findings.if_any("variables", [])


def _conclusion(clause: Clause) -> bool | None:
    if any(word.text.startswith("accept") for word in clause) and any(
        word.text.startswith("alternative") for word in clause
    ):
        return True
    if (said := checks.says_significant(clause)) is not None:
        return said
    relation = tagged(clause, "relation")
    if not relation or tagged(clause, "caveat") or tagged(clause, "test"):
        return None
    return not tagged(clause[: clause.index(relation[-1])], "not") and not relation[-1].text.startswith(
        ("un", "independent")
    )
