"""A dummy's coefficient: by how much one group differs from the baseline."""

from betahat.marking.sentences import findings as checks
from betahat.marking.sentences.claim import MOVES, Claim, amounts, around, direction_of, tagged
from betahat.marking.sentences.findings import Findings, Truth, best, closeness
from betahat.marking.sentences.groups import EVERYONE, UNKNOWN, UNNAMED, Side, levels_of, sides
from betahat.marking.sentences.slopes import check_quoted, effect_readings, is_vague, judge_directions, stated_signs
from betahat.marking.sentences.words import Word


def dummy(findings: Findings, claim: Claim, truth: Truth) -> None:
    (piece,) = claim.ask.column.pieces
    group, baseline = levels_of(claim, piece)
    codes = dict(piece.codes) or {group: 1.0, baseline: 0.0}
    from_centre = piece.codes and piece.level is None
    for word in tagged(claim.said, *MOVES) + amounts(claim.said):
        word.owner = claim.response
    compared = [sides(clause, claim, piece) for clause in claim.main]
    subject = [entry for own, _ in compared for entry in own]
    reference = [entry for _, own in compared for entry in own]
    # Under +1/-1 coding the coefficient is the distance from the centre, and two groups are twice that apart.
    is_centred = from_centre and (len(codes) > 2 or baseline not in [level for level, _ in reference])
    gap = truth.value * (1 if is_centred else codes[group] - codes[baseline])

    said = list(stated_signs(claim))
    for clause, (own, other) in zip(claim.main, compared, strict=True):
        signs, words = direction_of(clause, claim, claim.response)
        signs = set() if is_vague(words, clause) else signs
        leading = own[0][0] if own else baseline if other and other[0][0] == group else group
        if signs and leading in (group, baseline) and (own or other or amounts(clause)):
            is_firm = (
                not tagged(words, "better", "worse")
                and (bool(other) or len({level for level, _ in own}) < 2)
                and bool(own or not other)
            )
            said.append(({sign * (1 if leading == group else -1) for sign in signs}, words, is_firm))
    judge_directions(findings, said, gap, "swapped-groups" if subject and subject[0][0] == baseline else "direction")
    size = _check_size(findings, claim, gap, truth)
    if (
        size
        and not reference
        and (steps := [word for word in tagged(claim.said, "each") if _starts_a_step(word, claim)])
    ):
        findings.false("size", "slope-for-dummy", steps)
    elif size and not said and not tagged(claim.said, "change", "coefficient", "times", "than"):
        findings.false("size", "level-for-difference", [size])
    elif size and not said and not tagged(claim.said, "change", "coefficient"):
        findings.unclear("direction", checks.unknown(claim.said))
    _check_groups(findings, claim, subject, reference, group, EVERYONE if is_centred else baseline)
    checks.check_variables(findings, claim, [claim.response])
    checks.check_average(findings, claim)
    checks.check_held_fixed(findings, claim, piece.variables)
    checks.check_remarks(findings, claim, truth, piece.variables)


def _starts_a_step(each: Word, claim: Claim) -> bool:
    following = around(claim.said, each, 0, 2)
    return bool(
        tagged(following, "extra", "generic_unit")
        or (
            each.text in ("each", "every")
            and amounts(following[:1])
            and claim.said[claim.said.index(each) - 1].text == "for"
        )
    )


def _check_size(findings: Findings, claim: Claim, gap: float, truth: Truth) -> Word | None:
    stated = [
        (word, clause)
        for clause in claim.main
        for word in amounts(clause)
        if word.number and word.number.slack and word.number.value not in (0, 1)
    ]
    graded = [(word, effect_readings(word, clause, claim)) for word, clause in stated]

    def stating(value: float) -> list[Word]:
        return [
            word for word, readings in graded if best(closeness(number, value) for number in readings or ()) == "right"
        ]

    base = truth.others.get("(Intercept)", 0.0)
    if right := stating(gap):
        findings.found("size", right[:1])
        return right[0]
    if len(means := {id(word): word for word in stating(base) + stating(base + gap)}) > 1:
        findings.found("size", means.values())
    elif any(best(closeness(number, gap) for number in readings or ()) == "near" for _, readings in graded):
        findings.unclear("size", [word for word, _ in graded])
    elif graded:
        word, readings = graded[0]
        findings.false("size", "level-for-difference" if means else checks.size_mistake(word, readings, gap), [word])
    else:
        check_quoted(findings, claim, gap)
    return None


def _check_groups(findings: Findings, claim: Claim, subject: Side, reference: Side, group: str, baseline: str) -> None:
    named = dict(reversed(subject + reference))
    strangers = [word for level, word in named.items() if level not in (group, baseline, UNNAMED, UNKNOWN)]
    if (
        group in named
        and baseline in named
        and not any(level not in (group, baseline) for level, _ in reference[:1] + subject[:1] if level != UNNAMED)
    ):
        findings.found("groups", [named[group], named[baseline]])
    elif strangers:
        findings.false(
            "groups",
            "other-baseline" if any(word is strangers[0] for _, word in reference) else "another-group",
            strangers,
        )
    else:
        # One group may be all that a sentence names; words that we do not know may be naming the other.
        factor = claim.ask.column.variables[0]
        unread = [
            word
            for word in claim.said
            if word.is_unknown or (factor in word.named("is") and word not in named.values())
        ]
        is_compared = UNNAMED not in named and bool(tagged(claim.said, "than", "not") or group not in named)
        findings.if_any(
            "groups",
            [],
            [named[UNKNOWN]]
            if UNKNOWN in named
            else unread
            if is_compared and amounts(claim.said) + tagged(claim.said, *MOVES)
            else [],
        )
