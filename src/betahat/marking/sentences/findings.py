"""What was found of each part, and the checks that several kinds of interpretation share."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from betahat.marking.marks import Part
from betahat.marking.sentences.claim import MOVES, Claim, amounts, around, naming, tagged, variable_of
from betahat.marking.sentences.words import Word
from betahat.values.numbers import Number, magnitude
from betahat.values.units import MEASURES, Unit

_SURELY_RIGHT, _SURELY_WRONG = 0.025, 0.12


@dataclass(frozen=True)
class Truth:
    value: Any
    others: Mapping[str, Any]  # the other coefficients by name, and "significant"


@dataclass
class Findings:
    parts: dict[str, Part] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # the names of mistakes
    is_unclear: bool = False

    def _note(self, name: str, status: str, words: Iterable[Word]) -> None:
        self.parts[name] = Part(name, status, tuple((word.start, word.end) for word in words if word.end > word.start))

    def found(self, name: str, words: Iterable[Word]) -> None:
        self._note(name, "found", words)

    def false(self, name: str, mistake: str, words: Iterable[Word] = ()) -> None:
        self._note(name, "false", words)
        self.faults.append(mistake)

    def unclear(self, name: str, words: Iterable[Word] = ()) -> None:
        self._note(name, "unclear", words)

    def if_any(self, name: str, words: Sequence[Word], doubtful: Sequence[Word] = ()) -> None:
        """Found if there are such words; else missing, unless other words might be saying it."""
        self._note(name, "found" if words else "unclear" if doubtful else "missing", words or doubtful)


def unknown(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.is_unknown]


def closeness(said: Number, truth: float) -> str:
    """ "right", "near" or "far", by size alone. A sentence may round to "roughly 50"."""
    value, size = abs(said.value), abs(truth)
    if not size or not value:
        return "right" if value == size else "far"
    error = abs(value - size) / size
    is_rounding = abs(value - size) <= said.slack * 1.0001
    is_round_number = any(math.isclose(value, round(size, figures - 1 - magnitude(size))) for figures in (1, 2))
    if error <= _SURELY_RIGHT or ((is_rounding or is_round_number) and error <= _SURELY_WRONG):
        return "right"
    return "near" if error <= _SURELY_WRONG or is_rounding else "far"


def in_data_units(number: Number, unit: Unit) -> list[Number] | None:
    """Each way to read an amount in the units of the data. None where its unit is not that variable's."""
    readings = [number, *([number.other] if number.other else [])]
    if number.unit in ("", "unit") or not unit.base:
        factors = [1 / unit.scale] if number.scale != 1 else [1, 1 / unit.scale]
    elif (size := unit.size_of(number.unit)) is not None:
        factors = [size / unit.scale * (1 if number.unit != "%" or unit.size_of("%") else 0.01)]
    elif number.unit == "%" or (
        number.unit in MEASURES
        and number.unit not in unit.text.lower()
        and (unit.base in MEASURES or number.unit in ("dollar", "euro"))
    ):
        return None
    else:
        factors = [1 / unit.scale]
    return [reading.times(factor) for reading in readings for factor in dict.fromkeys(factors)]


def best(closenesses: Iterable[str]) -> str:
    found = set(closenesses)
    return next((grade for grade in ("right", "near") if grade in found), "far")


def size_mistake(word: Word, readings: list[Number] | None, truth: float) -> str:
    if readings is None:
        return "percent-for-units" if word.number and word.number.unit == "%" else "wrong-unit"
    is_shifted = any(
        closeness(number.times(10.0**power), truth) == "right" for number in readings for power in range(-6, 7)
    )
    return "scale" if is_shifted else "wrong-size"


def check_level(
    findings: Findings, candidates: Sequence[Word], quoted: Sequence[Word], truth: float, unit: Unit
) -> Word | None:
    """The size, for a quantity that is one plain amount of the response."""
    graded = []
    for word in candidates or quoted:
        assert word.number
        readings = in_data_units(word.number, unit)
        graded.append((word, readings, best(closeness(number, truth) for number in readings or ())))
    if right := [word for word, _, grade in graded if grade == "right"]:
        findings.found("size", right)
        return right[0]
    if any(grade == "near" for _, _, grade in graded):
        findings.unclear("size", candidates)
    elif graded:
        findings.false("size", size_mistake(graded[0][0], graded[0][1], truth), [graded[0][0]])
    else:
        findings.if_any("size", [])
    return None


def mentions_of(claim: Claim, name: str, words: Sequence[Word] | None = None) -> list[Word]:
    """The words that name a variable; failing those, a unit that is its alone."""
    words = claim.said if words is None else words
    if named := naming(words, name):
        return named
    model = claim.ask.model
    others = [claim.ask.variables[other].unit for other in (claim.response, *model.predictors) if other != name]
    unit = claim.ask.variables[name].unit
    return [
        word
        for word in words
        if word.named("unit") == [name]
        or (
            word.number
            and word.number.unit not in ("", "unit")
            and unit.size_of(word.number.unit)
            and not any(o.size_of(word.number.unit) for o in others)
        )
    ]


def check_variables(
    findings: Findings, claim: Claim, names: Sequence[str], words: Sequence[Word] | None = None
) -> None:
    """A variable may be named by a word that nobody listed, so only a placeholder or silence makes it missing."""
    words = claim.said if words is None else words
    placeholders = [
        word for word in tagged(words, "placeholder") if word.text not in ("it", "group") and not variable_of(word)
    ]
    spare = [] if placeholders else unknown(words) + [word for word in tagged(words, "shared") if not word.is_unknown]
    found: list[Word] = []
    for name in names:
        named = naming(words, name) or ([] if placeholders else mentions_of(claim, name, words))
        strangers = [
            word for word in words if variable_of(word) not in ("", claim.response, *claim.ask.model.predictors)
        ]
        if not named and strangers:
            findings.false("variables", "another-variable", strangers)
            return
        if not named and not spare:
            findings.if_any("variables", [])
            return
        found += named or spare[:1]
        spare = spare if named else spare[1:]
    findings.found("variables", found)


def without_predictors(claim: Claim) -> list[Word]:
    return [word for word in claim.said if variable_of(word) not in claim.ask.model.predictors]


def check_average(findings: Findings, claim: Claim) -> None:
    remarks = [word for clause in claim.tests for word in clause]
    cues = [
        word
        for word in tagged(claim.words, "average")
        if not any(word is remark for remark in remarks) or any(word is said for said in claim.said)
    ]
    # "The slope estimate is 0.05" says nothing about an average.
    cues = [
        word
        for word in cues
        if not (word.text.startswith("estimate") and tagged(around(claim.words, word, 1, 1), "coefficient"))
    ]
    if (
        not cues
        and (certain := tagged(claim.words, "always"))
        and any(word.text.startswith(("exactly", "guarantee")) for word in certain)
    ):
        if len(certain) > 1 or any(
            word.text in ("any", "everyone") or word.text.startswith("guarantee") for word in claim.words
        ):
            findings.false("average", "no-exceptions", certain)
            return
    findings.if_any("average", cues, [word for word in unknown(claim.said) if word.text.endswith("ly")])


def check_held_fixed(findings: Findings, claim: Claim, own: Sequence[str]) -> None:
    others = set(claim.ask.model.predictors) - set(own)

    def is_other(word: Word) -> bool:
        return word.has("others") or variable_of(word) in others or bool(others & set(word.named("unit")))

    cues = tagged(claim.words, "all_fixed")
    for word in tagged(claim.words, "fixed"):
        near = around(claim.words, word, 6, 6)
        is_firm = word.text in (
            "same",
            "identical",
            "constant",
            "fixed",
            "unchanged",
            "equal",
            "controlling",
            "equally",
        ) and unknown(near)
        cues += [word, *filter(is_other, near)] if any(map(is_other, near)) or is_firm else []
    findings.if_any(
        "held_fixed",
        cues,
        [
            word
            for word in claim.said
            if variable_of(word) in others
            and not word.has("loosely")
            and not word.named("unit")
            and not word.has(*MOVES)
            and not any(name in own for name in map(variable_of, around(claim.words, word, 1, 1)))
        ],
    )


def says_significant(clause: Sequence[Word]) -> bool | None:
    for place, word in enumerate(clause):
        if word.has("significant", "insignificant"):
            if word.text == "significance" or (word.text == "evidence" and tagged(clause[place:], "not")):
                continue
            reach = 3 if word.text == "rejected" else 7
            denied = any(
                other.has("not") or other.text in ("little", "weak") for other in clause[max(place - reach, 0) : place]
            )
            return word.has("significant") != denied
    return None


def is_at_our_level(claim: Claim) -> Callable[[Sequence[Word]], bool]:
    """ "It would be significant at 10%" says nothing about the test that was asked for."""
    others = {10.0, 5.0, 1.0} - {round(100 * claim.ask.alpha, 6)}
    return lambda clause: (
        not any(word.number and word.number.unit == "%" and word.number.value in others for word in clause)
    )


def check_remarks(findings: Findings, claim: Claim, truth: Truth, own: Sequence[str]) -> None:
    """A false remark on significance, or a denial of the effect, spoils a sentence that is otherwise right."""
    significant = truth.others.get("significant")
    for clause in filter(is_at_our_level(claim), claim.tests):
        about_another = any(variable_of(word) not in ("", claim.response, *own) for word in clause) and not any(
            naming(clause, name) for name in own
        )
        said = says_significant(clause)
        if said is not None and significant is not None and said != significant and not about_another:
            findings.false("significance", "false-significance", tagged(clause, "significant", "insignificant"))
    for clause in claim.main:
        for word in tagged(clause, "not"):
            following = [other for other in around(clause, word, 0, 4) if not other.has("function", "filler", "about")][
                :1
            ]
            holds = tagged(around(clause, word, 5, 3), "others") or any(
                variable_of(w) not in ("", claim.response, *own) for w in around(clause, word, 4, 3)
            )
            if (
                word.text in ("not", "no", "never")
                and following
                and not holds
                and not variable_of(following[0])
                and following[0].has("average", "relation", "up", "down", "change")
            ):
                if significant is False and not amounts(clause) and following[0].has("relation"):
                    continue
                findings.false("direction", "negation", [word, *following])
