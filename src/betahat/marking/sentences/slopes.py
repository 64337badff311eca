"""A slope, and an interaction, which is a change in a slope."""

import math
from collections.abc import Iterator, Sequence

from betahat.marking.sentences import findings as checks
from betahat.marking.sentences.claim import (
    MOVES,
    Claim,
    Clause,
    amounts,
    around,
    assign_owners,
    direction_of,
    naming,
    sign_of,
    tagged,
    variable_of,
)
from betahat.marking.sentences.findings import Findings, Truth, best, closeness, in_data_units
from betahat.marking.sentences.groups import sides
from betahat.marking.sentences.words import Word
from betahat.values.numbers import Number


def effect_readings(word: Word, clause: Clause, claim: Claim) -> list[Number] | None:
    """An amount as a change in the model's response, which for a logged response is a percentage or a factor."""
    number = word.number
    assert number
    unit = claim.ask.variables[claim.response].unit
    is_factor = bool(
        tagged(around(clause, word, 1, 1), "times")
        or [w for w in tagged(around(clause, word, 12), "times") if w.text != "times"]
    )
    if not claim.ask.model.is_logged:
        return None if is_factor else in_data_units(number, unit)
    if is_factor and number.value > 0 and number.unit != "%":
        return [Number(math.log(number.value), number.slack / number.value, 3)]
    if number.unit == "%":
        if [other.text for other in around(clause, word, 0, 2)][1:] == ["of"] and 50 < number.value < 200:
            return [Number(math.log(number.value / 100), number.slack / number.value, 3)]  # "91% of what it was"
        share = abs(number.value) / 100
        exact = [math.log1p(share), *([math.log1p(-share)] if share < 1 else [])]
        return [number.times(0.01), *(Number(value, number.slack / 100, 3) for value in exact)]
    return [number] if tagged(clause, "log") else None


def _steps(claim: Claim, predictor: str) -> Iterator[tuple[Word, list[float]]]:
    """Each stated change in the predictor, in the units of the data."""
    unit = claim.ask.variables[predictor].unit
    for clause in claim.main:
        own = [word for word in amounts(clause) if word.owner == predictor]
        for word in own:
            assert word.number
            readings = (
                [word.number]
                if word.number.unit == "unit" and word.number.scale == 1
                else in_data_units(word.number, unit)
            )
            yield word, [abs(number.value) for number in readings or () if number.value]
        pairs = [(a, b) for a, b in zip(own, own[1:], strict=False) if a.number and b.number]
        yield from (
            (b, [abs(b.number.value - a.number.value) / scale for scale in (1, unit.scale)])
            for a, b in pairs
            if a.number and b.number and a.number.value != b.number.value
        )
        for word in tagged(clause, "each", "extra") if not own else ():
            following = around(clause, word, 0, 4)
            if naming(following, predictor) or (
                word.has("each") and (checks.unknown(following) or tagged(following, "extra", "placeholder"))
            ):
                yield word, [1, 1 / unit.scale]


def _check_size(findings: Findings, claim: Claim, predictor: str, truth: float) -> Word | None:
    steps = list(_steps(claim, predictor))
    effects = [
        (word, clause)
        for clause in claim.main
        for word in amounts(clause)
        if word.owner == claim.response and word.number and word.number.value
    ]
    sizes = [size for _, own in steps for size in own] if steps else [1, 1 / claim.ask.variables[predictor].unit.scale]
    is_real = any(word.number and word.number.unit not in ("", "unit") for word, _ in steps)
    graded = []
    for word, clause in effects:
        readings = effect_readings(word, clause, claim)
        graded.append(
            (word, readings, best(closeness(number, truth * size) for number in readings or () for size in sizes))
        )
    right = [word for word, _, grade in graded if grade == "right"]
    if right and is_real and _only_in_data_units(right[0], claim, [truth * size for size in sizes], predictor):
        findings.unclear("size", right)
    elif right:
        findings.if_any("size", [right[0], steps[0][0]] if steps else [])
        return right[0]
    elif any(grade == "near" for _, _, grade in graded):
        findings.unclear("size", [word for word, _ in effects])
    elif graded:
        word, readings, _ = graded[0]
        logged = claim.ask.model.is_logged and readings is None
        findings.false("size", "units-for-percent" if logged else checks.size_mistake(word, readings, truth), [word])
    elif any(
        closeness(word.number, truth) == "right" for word, _ in steps if word.number and word.number.value != 1
    ) and tagged(claim.said, *MOVES, "each"):
        findings.false("variables", "swapped-variables", [word for word, _ in steps])
    else:
        check_quoted(findings, claim, truth)
        return (
            next(iter(claim.quoted), None)
            if tagged(claim.said, *MOVES) and steps and findings.parts["size"].status == "found"
            else None
        )
    return None


def _only_in_data_units(effect: Word, claim: Claim, truths: list[float], predictor: str) -> bool:
    """ "$1,000 more sells 0.0475 more units" may mean the data's thousands, or may have forgotten them."""
    scales = [claim.ask.variables[name].unit.scale for name in (claim.response, predictor)]
    number = effect.number
    if (
        not number
        or 1 in scales
        or number.scale != 1
        or any(word.text.startswith(("thousand", "million", "hundred")) for word in claim.words)
    ):
        return False
    return (
        best(closeness(number.times(1 / scales[0]), truth) for truth in truths) != "right"
        and not claim.ask.model.is_logged
    )


def check_quoted(findings: Findings, claim: Claim, truth: float) -> None:
    quoted = [word for word in claim.quoted if word.number and closeness(word.number, truth) == "right"]
    findings.if_any("size", quoted, [] if quoted else claim.quoted)


def judge_directions(
    findings: Findings, said: Sequence[tuple[set[int], list[Word], bool]], truth: float, mistake: str = "direction"
) -> None:
    """Each entry is what one clause says, in which words, and whether those words leave no doubt."""
    sign = 1 if truth > 0 else -1
    agreeing = [word for signs, words, _ in said if signs == {sign} for word in words]
    against = [(words, is_firm and len(signs) == 1) for signs, words, is_firm in said if signs != {sign}]
    if not against:
        findings.if_any("direction", agreeing)
    elif firm := [word for words, is_firm in against if is_firm for word in words]:
        findings.false("direction", "contradiction" if agreeing else mistake, firm)
    else:
        findings.unclear("direction", [word for words, _ in against for word in words])


def stated_signs(claim: Claim) -> Iterator[tuple[set[int], list[Word], bool]]:
    for word in tagged(claim.said, "positive", "negative"):
        yield {1 if word.has("positive") else -1}, [word], True


def _directions(claim: Claim, predictor: str) -> Iterator[tuple[set[int], list[Word], bool]]:
    yield from stated_signs(claim)
    step = 1
    for clause in claim.main:
        moved, _ = direction_of(clause, claim, predictor)
        step = min(moved) if moved else step
        signs, words = direction_of(clause, claim, claim.response)
        is_about_another = any(
            variable_of(word) not in ("", predictor, claim.response) for word in clause
        ) and not naming(clause, predictor)
        if signs and not (is_about_another and not tagged(clause, "fixed")):
            # An unknown word beside the step may be a "downsizing" that turns it round.
            beside = [
                other for word in amounts(clause) if word.owner == predictor for other in around(clause, word, 3, 2)
            ]
            may_turn = not moved and checks.unknown(beside) and not tagged(beside, "each")
            is_firm = (
                len(moved) < 2
                and not may_turn
                and not tagged(words, "better", "worse")
                and bool(amounts(clause) or naming(clause, claim.response))
            )
            is_firm &= bool(amounts(clause)) or not (
                checks.unknown(clause) or len(tagged(clause, *MOVES)) > 2 or len(words) > 1
            )
            yield {sign * step for sign in signs} if not is_vague(words, clause) else set(), words, is_firm


def is_vague(words: list[Word], clause: Clause) -> bool:
    """ "More affordable" goes whichever way its adjective does."""
    following = [other for word in words if word.text in ("more", "less") for other in around(clause, word, 0, 1)]
    return any(
        word.is_unknown and word.text.endswith(("able", "ible", "ive", "ent", "ous", "ful", "al", "ly"))
        for word in following
    )


def slope(findings: Findings, claim: Claim, truth: Truth) -> None:
    predictor = claim.ask.column.variables[0]
    assign_owners(claim, predictor)
    effect = _check_size(findings, claim, predictor, truth.value)
    said = list(_directions(claim, predictor))
    judge_directions(findings, said, truth.value)
    if "variables" not in findings.parts:
        checks.check_variables(findings, claim, [predictor, claim.response])
    _check_subjects(findings, claim, predictor)
    if effect and not said and not tagged(claim.said, "change", "coefficient", "times"):
        if not tagged(claim.said, "each", *MOVES) and naming(claim.said, predictor):
            findings.false("size", "level-for-difference", [effect])
        else:
            findings.unclear("direction", checks.unknown(claim.said))
    elif effect and not said and tagged(claim.said, "times") and effect.number:
        judge_directions(findings, [({1 if effect.number.value > 1 else -1}, [effect], True)], truth.value)
    checks.check_average(findings, claim)
    checks.check_held_fixed(findings, claim, [predictor])
    checks.check_remarks(findings, claim, truth, [predictor])


def _check_subjects(findings: Findings, claim: Claim, predictor: str) -> None:
    """Whether the step is taken in the response, or in some other predictor."""
    for clause in claim.main:
        cue = next(iter(tagged(clause, "each")), None)
        following = (
            [word for word in around(clause, cue, 0, 6) if variable_of(word) and not word.has("loosely")] if cue else []
        )
        stepped = variable_of(following[0]) if following else ""
        owners = {word.owner for word in amounts(clause)}
        one = [word for word in amounts(clause) if word.number and word.number.value == 1]
        if (
            (stepped == claim.response and predictor in owners and all(word.owner == stepped for word in one))
            and not naming(around(clause, following[0], 6)[-3:], predictor)
            and not any(word.owner == predictor for word in around(clause, cue, 0, 4) if cue)
        ):
            findings.false("variables", "swapped-variables", following[:1])
        elif (
            not [word for word in naming(claim.said, predictor) if not tagged(around(claim.said, word, 3, 3), "fixed")]
            and not any(
                word.owner == predictor and word.number and word.number.unit not in ("", "unit") and not stepped
                for word in claim.said
            )
            and (
                others := [word for word in amounts(clause) if word.owner not in (predictor, claim.response)]
                or [word for word in following[:1] if stepped != claim.response]
            )
        ):
            findings.false("variables", "another-term", others)


def interaction(findings: Findings, claim: Claim, truth: Truth) -> None:
    pieces = sorted(claim.ask.column.pieces, key=lambda piece: bool(piece.codes))
    first, second = (piece.variables[0] for piece in pieces)
    base = truth.others.get(pieces[0].name, 0.0)
    assign_owners(claim, first)
    said = claim.said + claim.quoted
    scales = [claim.ask.variables[name].unit.scale for name in (first, second)]
    steps = {
        1.0,
        *(1 / scale for scale in scales),
        *(size for name in (first, second) for _, own in _steps(claim, name) for size in own),
    }

    def stating(value: float) -> list[Word]:
        readings = [
            (word, effect_readings(word, claim.words, claim) or ())
            for word in amounts(said)
            if word.number and word.number.slack
        ]
        return [
            word
            for word, numbers in readings
            if any(closeness(n, value * step) == "right" for n in numbers for step in steps)
        ]

    gap, own_slope, base_slope = stating(truth.value), stating(base + truth.value), stating(base)
    effects = [
        word
        for word in amounts(claim.said)
        if word.number and word.number.slack and word.number.value != 1 and word.owner != first
    ]
    moves = [
        word
        for word in tagged(claim.said, *MOVES, "steeper", "flatter", "negative", "positive")
        if _moves_the_response(word, claim, first, second)
    ]
    if (
        tagged(claim.said, "fixed")
        and not moves
        and not gap
        and any(word.text in ("same", "identical", "equal") for word in claim.said)
    ):
        findings.false("direction", "negation", tagged(claim.said, "fixed"))
        return
    is_of_slope = (
        tagged(claim.said, "each", "steeper", "flatter", "faster", "slower")
        or tagged(said, "coefficient")
        or any(w.text.startswith(("effect", "impact")) for w in said)
        or any(True for _ in _steps(claim, first))
    )
    if own_slope and base_slope and own_slope[0] is not base_slope[0]:
        findings.found("size", own_slope + base_slope)
        findings.found("direction", moves)
    elif effects and not gap:
        findings.false(
            "size",
            checks.size_mistake(effects[0], effect_readings(effects[0], claim.words, claim), truth.value),
            effects[:1],
        )
    else:
        findings.if_any("size", gap)
        _interaction_direction(findings, claim, moves, gap, base, truth.value)
        if gap and not is_of_slope and any(word in claim.said for word in gap):
            findings.false("size", "level-for-slope", gap)
    checks.check_variables(findings, claim, [first, second, claim.response])
    checks.check_remarks(findings, claim, truth, [first, second])


def _moves_the_response(word: Word, claim: Claim, *predictors: str) -> bool:
    """All but the moves that make a step: "each extra year", "a 1 unit increase in radio"."""
    near = around(claim.said, word, 3, 3)
    steps = [other for other in amounts(near) if other.number and other.number.value == 1] or tagged(
        around(claim.said, word, 2), "each"
    )
    is_gap = any(
        other.number and other.number.value != 1 and other.number.slack for other in around(claim.said, word, 8)
    ) or (any(other.text == "by" for other in near[-3:]) and not steps)
    return (
        word.has("steeper", "flatter", "negative", "positive")
        or (word.owner == claim.response and not tagged(around(claim.said, word, 1), "each"))
        or (
            is_gap
            and not word.has("extra")
            and word.text not in ("older", "added")
            and not any(
                variable_of(other) in predictors for other in around(claim.said, word, 0, 2) if not other.named("level")
            )
        )
    )


def _interaction_direction(
    findings: Findings, claim: Claim, moves: list[Word], gap: list[Word], base: float, truth: float
) -> None:
    piece = next((piece for piece in claim.ask.column.pieces if piece.level), None)
    clause = next(
        (
            clause
            for clause in claim.main
            if any(word is move for word in clause for move in moves) and (not gap or gap[0] in clause)
        ),
        claim.said,
    )
    moves = [word for word in moves if word in clause]
    comparing = [
        word
        for word in moves
        if word.text.endswith("er")
        or word.text in ("more", "less", "lower", "extra", "additional", "further")
        or word.has("steeper", "flatter")
    ]
    verbs = [word for word in moves if word not in comparing]
    subject, reference = sides(clause, claim, piece) if piece else ([], [])
    flip = -1 if piece and subject and all(level != piece.level for level, _ in subject) else 1
    other_words = (
        tagged(claim.said, "change", "than", "extra")[1:]
        or tagged(clause, "change")
        or len(verbs) > 1
        or reference
        or not piece
        or len(subject) > 1
    )
    if (
        gap
        and gap[0] in clause
        and not tagged(clause, "coefficient", "steeper", "flatter", "faster", "slower")
        and not other_words
        and not (verbs and comparing and comparing[0].start > verbs[0].start)
    ):
        findings.false("size", "difference-for-slope", gap)
    if not moves:
        findings.if_any("direction", [word for word in gap if word.number and word.number.value < 0 and truth < 0])
        return
    last = (comparing or verbs)[-1]
    said = (
        -1
        if last.has("flatter", "slower", "negative")
        else 1
        if last.has("steeper", "faster")
        else sign_of(last, claim, claim.response)
    )
    # "Falls by 2 more" and "a steeper fall" speak of the slope's size, not of its sign.
    of_size = last.has("steeper", "flatter", "faster", "slower")
    along = (
        (-1 if verbs[0].has("negative") else sign_of(verbs[0], claim, claim.response))
        if verbs and comparing
        else (1 if base > 0 else -1)
        if of_size
        else 1
    )
    if not comparing and tagged(clause, "change") and any(word.text == "between" for word in clause):
        findings.if_any("direction", [])
        return
    is_firm = (
        (base > 0 or of_size or bool(verbs and comparing))
        and len(comparing) < 2
        and bool(comparing or not tagged(clause, "change"))
    )
    judge_directions(findings, [({said * along * flip}, moves, is_firm)], truth)
