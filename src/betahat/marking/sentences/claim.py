"""Tagged words as a claim: the clauses that matter, and whose each amount and each direction is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from betahat.marking.sentences.words import Word
from betahat.models.ask import Ask
from betahat.values.units import MEASURES, singular

Clause = list[Word]
MOVES = ("up", "down", "extra", "better", "worse", "faster", "slower")


@dataclass
class Claim:
    ask: Ask
    words: list[Word]
    main: list[Clause] = field(default_factory=list)  # what is said about the quantity
    tests: list[Clause] = field(default_factory=list)  # remarks on significance
    quoted: list[Word] = field(default_factory=list)  # amounts that only repeat the estimate, or show working

    @property
    def response(self) -> str:
        return self.ask.model.response_name

    @property
    def said(self) -> list[Word]:
        return [word for clause in self.main for word in clause]


def tagged(words: Iterable[Word], *tags: str) -> list[Word]:
    return [word for word in words if word.has(*tags)]


def amounts(words: Iterable[Word]) -> list[Word]:
    return [word for word in words if word.number]


def variable_of(word: Word) -> str:
    if word.has("loosely") and word.has("placeholder"):
        return ""
    return next(iter(word.named("is") or word.named("level")), "").split(":")[0]


def naming(words: Iterable[Word], name: str) -> list[Word]:
    return [word for word in words if variable_of(word) == name]


def around(clause: Clause, word: Word, before: int, after: int = 0) -> list[Word]:
    """The words within reach of one, not crossing a comma."""
    place = next(i for i, other in enumerate(clause) if other is word)
    left, right = clause[max(place - before, 0) : place][::-1], clause[place + 1 : place + 1 + after]
    return [*list(_until_comma(left))[::-1], *_until_comma(right)]


def _until_comma(words: list[Word]) -> Iterator[Word]:
    for word in words:
        if word.text in ",()":
            return
        yield word


def clauses(words: list[Word]) -> list[Clause]:
    """Sentences, their larger parts, and each bracket that holds a remark with numbers or a denial."""
    found: list[Clause] = [[]]
    remarks: list[Clause] = []
    place = 0
    while place < len(words):
        word = words[place]
        close = (
            next((i for i in range(place, min(place + 30, len(words))) if words[i].text == ")"), None)
            if word.text == "("
            else None
        )
        inside = words[place + 1 : close] if close else []
        if close and (amounts(inside) or tagged(inside, "not", "significant", "test")) and amounts(found[-1]):
            remarks.append([word, *inside])
            place = close
        elif (
            word.text in ".!?"
            or (word.has("break") and (word.text != "which" or (found[-1][-1:] and found[-1][-1].text == ",")))
            or (
                word.text == ","
                and [w.text for w in words[place + 1 : place + 3]] in (["and", "it"], ["and", "this"], ["and", "that"])
            )
        ):
            found.append([])
        elif word.text == "," and (rest := words[place + 1 : place + 12]) and _starts_a_remark(rest):
            end = next((i for i, other in enumerate(rest) if other.text in ",.;"), len(rest))
            remarks.append([word, *rest[:end]])
            place += end
        else:
            found[-1].append(word)
        place += 1
    return [clause for clause in (*found, *remarks) if clause]


def _starts_a_remark(rest: list[Word]) -> bool:
    """ ", not 0.0475 items", ", and it is significant", ", p = 0.03"."""
    phrase = list(_until_comma(rest))
    is_test = (
        tagged(phrase[:6], "significant", "insignificant")
        and (phrase[0].text == "and" or not amounts(phrase))
        and not tagged(phrase, *MOVES)
    )
    return bool(phrase and (phrase[0].text in ("not", "p") or is_test))


def read_claim(words: list[Word], ask: Ask, keeps_tests: bool = False) -> Claim:
    claim = Claim(ask, words)
    for clause in clauses(words):
        is_remark = clause[0].text in "(,"
        moves = tagged(clause, *MOVES)
        if any(
            word.text == "not" and [w.text for w in around(clause, word, 0, 1)] in (["mean"], ["say"])
            for word in clause
        ):
            continue  # "It does not mean that ..."
        if tagged(clause, "significant", "insignificant", "test") and not keeps_tests:
            claim.tests.append(clause)
            if is_remark or not (
                moves
                and [
                    word
                    for word in amounts(clause)
                    if word.number
                    and word.number.value != 1
                    and not tagged(around(clause, word, 5, 2), "test", "significant")
                ]
            ):
                continue
        if is_remark and (not keeps_tests or clause[1].text == "not"):
            continue
        if tagged(clause, "caveat") and not keeps_tests and (tagged(clause, "not") or not amounts(clause)):
            continue
        quoted = [word for word in amounts(clause) if _is_quoted(word, clause)]
        claim.quoted += quoted
        claim.main.append([word for word in clause if not any(word is other for other in quoted)])
    return claim


def _is_quoted(amount: Word, clause: Clause) -> bool:
    before, after = around(clause, amount, 5), around(clause, amount, 0, 2)
    if (
        any(word.text in ("x", "×", "+", "-") for word in after[:1])
        and amounts(after)
        and any(w.text == "=" for w in clause)
    ):
        return True
    if (after[:1] and after[0].text == "=") or (
        after[:1] and after[0].number and any(w.text == "=" for w in clause) and not amount.number.unit
    ):  # type: ignore[union-attr]
        return True
    leads = [
        word
        for word in before
        if not word.has("function", "about", "average", "filler")
        and word.text not in "=:"
        and (word.text != "out" and not variable_of(word))
    ]
    is_labelled = bool(leads and leads[-1].has("coefficient")) or (
        bool(before) and before[-1].text in "=:" and clause.index(amount) < 5 and not tagged(before, "average")
    )
    is_plain = not amount.number.unit or not tagged(after, *MOVES, "each")  # type: ignore[union-attr]
    return (
        is_labelled
        and is_plain
        and not tagged(after, *MOVES)
        and not (before and before[-1].text == "by")
        and bool(amount.number and amount.number.value)
    )


def assign_owners(claim: Claim, predictor: str) -> None:
    for clause in claim.main:
        _drop_rates(clause, claim, predictor)
        for word in amounts(clause):
            word.owner = _owner_of_amount(word, clause, claim, predictor)
        for word in tagged(clause, *MOVES):
            word.owner = _owner_of_move(word, clause, claim, predictor)


def _drop_rates(clause: Clause, claim: Claim, predictor: str) -> None:
    """The "per month" of a rent, or the "a week" of study hours, is part of a unit and no step."""
    units = [claim.ask.variables[name].unit for name in (predictor, claim.response)]
    for place in reversed(range(1, len(clause) - 1)):
        cue, implied, noun = [*clause, *clause[-1:] * 2][place - 1 : place + 2]
        if cue.has("each", "one") and implied.number and not implied.number.slack:
            word = implied.number.unit
            is_period = MEASURES.get(word, ("",))[0] in ("time", "calendar")
            is_rate = is_period or any(unit.per and unit.per.size_of(word) for unit in units)
            other_steps = [
                w
                for w in clause
                if w is not implied
                and w is not noun
                and (predictor in w.named("unit") or (w.number and units[0].size_of(w.number.unit)))
            ]
            is_the_step = units[0].size_of(word) and not other_steps
            if is_rate and predictor not in noun.named("unit") and not is_the_step:
                del clause[place - 1 : place + 2]


def _unit_owners(word: Word, claim: Claim, predictor: str) -> list[str]:
    unit = word.number.unit if word.number else singular(word.text)
    return [
        name
        for name in (claim.response, predictor)
        if unit and unit != "unit" and (claim.ask.variables[name].unit.size_of(unit) or name in word.named("unit"))
    ]


def _owner_of_amount(word: Word, clause: Clause, claim: Claim, predictor: str) -> str:
    assert word.number
    before, after = around(clause, word, 12), around(clause, word, 0, 7)
    by_unit = _unit_owners(word, claim, predictor)
    if named := _named_after(after):
        # "$48 more in sales" is said of sales, though dollars are the predictor's unit; "$1 raises sales" is not.
        return by_unit[0] if len(by_unit) == 1 and named == predictor else named
    if len(by_unit) == 1:
        return by_unit[0]
    if word.number.unit == "%" and claim.ask.model.is_logged:
        return claim.response
    if _is_step(word, clause):
        return by_unit[0] if len(by_unit) == 1 else predictor
    if (
        before
        and (verb := [w for w in before if not w.has("link", "about", "average", "extra")][-1:])
        and verb[0].has("up", "down", "change")
        and not any(w.text == "by" for w in before[-4:])
    ):
        # "adds 47 units" is said of the response, and "goes up one unit" of what came before it.
        if abs(word.number.value) != 1:
            return claim.response
    named = next((variable_of(other) for other in reversed(before) if variable_of(other)), "")
    if (
        named == predictor
        and abs(word.number.value) != 1
        and any(other.owner == predictor for other in amounts(clause))
    ):
        return claim.response
    return named if named in (claim.response, predictor) else predictor if word.number.value == 1 else claim.response


def _is_step(word: Word, clause: Clause) -> bool:
    lead = [
        other for other in around(clause, word, 4) if not other.has("extra", "up", "down", "link", "about", "change")
    ]
    return bool(lead and lead[-1].has("each"))


def _named_after(after: list[Word]) -> str:
    """The variable in "one unit increase in TV" or "47 more units sold"."""
    for word in after:
        if name := variable_of(word):
            if not word.named("unit"):
                return name if not word.named("level") and not word.has("loosely") else ""
            continue
        is_unit = word.has("generic_unit", "percent") or word.named("unit") or singular(word.text) in MEASURES
        if (
            not (
                is_unit
                or word.has("link", "extra", "change", "average")
                or (word.has("up", "down") and not word.has("than") and not _is_verb(word, after))
            )
            or word.text == "by"
        ):
            return ""
    return ""


def _is_verb(move: Word, phrase: list[Word]) -> bool:
    """As in "raises sales", against "an increase in sales" and "more sales"."""
    following = phrase[phrase.index(move) + 1 :][:1]
    return not move.text.endswith(("er", "more", "less")) and not (
        following and following[0].text in ("in", "of", "on", "to")
    )


def _owner_of_move(word: Word, clause: Clause, claim: Claim, predictor: str) -> str:
    own = variable_of(word)
    before, after = around(clause, word, 10), around(clause, word, 0, 7)
    just_before = [
        other
        for other in before
        if not (other.has("generic_unit", "percent") or other.named("unit") or singular(other.text) in MEASURES)
    ][-1:]
    follows_amount = just_before and just_before[0].number
    if own and word.has("loosely") and own != claim.response and not follows_amount:
        return own
    if follows_amount and word.text.endswith(("er", "more", "less", "extra", "al", "off", "up", "down")):
        return just_before[0].owner
    for other in after:
        if other.number:
            return other.owner
        if other.has("placeholder") and other.text not in ("it", "value", "group"):
            return claim.response if other.text in ("y", "response", "outcome", "dependent", "output") else predictor
        if (name := variable_of(other)) and not other.named("level") and not other.named("unit"):
            return name
        if len(by_unit := _unit_owners(other, claim, predictor)) == 1:
            return by_unit[0]
        if not (
            other.has("link", "about", "average", "extra", "generic_unit")
            or other.text == "this"
            or (other.has("up", "down") and word.has("up", "down", "extra") and other.text in ("up", "down", "off"))
        ):
            break
    if follows_amount:
        return just_before[0].owner
    if own:
        return own
    return next(
        (
            other.owner or variable_of(other)
            for other in reversed(before)
            if other.number or (variable_of(other) and not other.named("level"))
        ),
        claim.response,
    )


def sign_of(word: Word, claim: Claim, name: str) -> int:
    """+1 or -1. A faster run is a shorter time, and a better one too."""
    unit = claim.ask.variables[name].unit
    is_time = MEASURES.get(unit.base, ("",))[0] == "time" and not unit.per
    if word.has("faster", "slower"):
        return -1 if word.has("faster") == is_time else 1
    return -1 if word.has("down", "worse") else 1


def _is_participle(word: Word, clause: Clause) -> bool:
    """The "grown" of "wheat grown in clay" says where, and the "down" of "put down" says nothing."""
    near = [other.text for other in around(clause, word, 1, 1)]
    if word.text in ("down", "up", "under") and near[:1] and near[0].startswith(("stay", "sign", "show")):
        return True
    if word.text == "off":
        return not amounts(around(clause, word, 3, 1))
    return (word.text.startswith("grow") and near[-1:] in (["in"], ["on"])) or (
        word.text in ("down", "up") and near[:1] in (["put"], ["set"], ["end"], ["ends"])
    )


def direction_of(clause: Clause, claim: Claim, name: str) -> tuple[set[int], list[Word]]:
    """The ways in which a clause says that a variable moves, and the words that say so."""
    moves = [word for word in tagged(clause, *MOVES) if word.owner == name and not _is_participle(word, clause)]
    negative = [word for word in amounts(clause) if word.owner == name and word.number and word.number.value < 0]
    if negative:
        return {-1}, [*moves, *negative]
    # "An extra 5" gives way to "falls", and "better" to either.
    for rank in (("up", "down", "faster", "slower"), ("extra",), ("better", "worse")):
        if chosen := [
            word for word in tagged(moves, *rank) if rank[0] != "up" or not word.has("extra") or word.text == "added"
        ]:
            signs = {sign_of(word, claim, name) for word in chosen}
            return ({-1} if len(signs) > 1 and any(word.text in ("off", "down") for word in chosen) else signs), chosen
    return set(), []
