"""From the parts that were found to a verdict."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from betahat.answers.literals import Notation
from betahat.assignment.interpretations import PART_WORDS
from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.assignment.prompts import listing
from betahat.expressions.evaluate import evaluate
from betahat.marking.carrying import Earlier
from betahat.marking.marks import Carry, Outcome, Part, Verdict
from betahat.marking.sentences import conclusions, dummies, fit_measures, interactions, intercepts, intervals, slopes
from betahat.marking.sentences.claim import Claim, read_claim
from betahat.marking.sentences.doubts import reconsider
from betahat.marking.sentences.findings import Findings, Truth
from betahat.marking.sentences.lexicon import Lexicon
from betahat.marking.sentences.words import Word, read_words

_CHECKS: dict[str, Callable[[Findings, Claim, Truth], None]] = {
    "slope": slopes.slope,
    "interaction": interactions.interaction,
    "dummy": dummies.dummy,
    "intercept": intercepts.intercept,
    "r_squared": fit_measures.r_squared,
    "rse": fit_measures.rse,
    "is_significant": conclusions.conclusion,
    "f_decision": conclusions.conclusion,
}
HINTS = {
    "direction": "Check the sign of the estimate: which way does the response move?",
    "contradiction": "One part of this says the opposite of another.",
    "negation": "This denies what the estimate says.",
    "scale": "The digits are right but the scale is not. Check the units of both variables.",
    "wrong-size": "This is not the size that the model gives.",
    "sign": "The size is right, but not the sign.",
    "wrong-unit": "The response is not measured in that unit.",
    "percent-for-units": "This is in the units of the response, and is not a percentage.",
    "units-for-percent": "With a logged response, the response changes by a percentage.",
    "level-for-difference": "This coefficient is a difference or a change, and not the level of the response.",
    "level-for-slope": "An interaction is a difference between slopes, and not between levels.",
    "difference-for-slope": "An interaction is the difference between two slopes, and not one group's own slope.",
    "slope-for-dummy": "A dummy compares two groups. There is no step to take more of.",
    "slope-for-intercept": "The intercept is a level of the response, and not a change.",
    "not-at-zero": "Check at which value of the predictor the intercept applies.",
    "swapped-variables": "The response and the predictor have changed places.",
    "swapped-groups": "The two groups have changed places.",
    "another-variable": "This is about a variable that the question does not ask about.",
    "no-exceptions": "A regression describes averages. It promises nothing about each single case.",
    "another-term": "This is about another predictor.",
    "another-group": "This is about another group.",
    "other-baseline": "A dummy compares its group with the baseline level alone.",
    "false-significance": "What this says about significance does not agree with the test.",
    "keywords": "This is a list of words. Write a sentence that makes one claim.",
    "unexplained-share": "The explained and the unexplained share have changed places.",
    "r-squared-as-accuracy": "R² is not how often the model is right.",
    "r-squared-as-probability": "R² is not a probability.",
    "r-squared-as-slope": "R² is not a slope.",
    "r-squared-as-share-of-points": "R² is not a share of the observations.",
    "r-for-slope": "A slope is not a correlation.",
    "r-for-r-squared": "R² is not the correlation.",
    "rse-as-slope": "The RSE describes the observations, and not a coefficient.",
    "rse-as-bound": "The RSE is a typical size, and not a limit.",
    "sd-for-rse": "The RSE measures distance from the model's predictions.",
    "another-point": "This interval is for another value of the predictor.",
    "slope-for-interval": "This interval is for the response itself, and not for a change in it.",
    "another-level": "Check the level of confidence.",
    "interval-as-share-of-points": (
        "A confidence interval is about a parameter. It does not hold a share of the observations."
    ),
    "confidence-for-prediction": "A prediction interval is for one new observation, and not for a mean.",
    "prediction-for-confidence": "This interval is for a mean, and not for one observation.",
    "wrong-conclusion": "Compare the p-value with the significance level again.",
    "test-as-proof": "A test weighs evidence. It proves neither hypothesis.",
    "p-value-as-probability": "A p-value is not the probability that a hypothesis is true.",
}


@lru_cache(maxsize=256)
def _lexicon(question: Question) -> Lexicon:
    assert question.ask
    return Lexicon(question.ask)


def mark_sentence(
    text: str, question: Question, key: Key, earlier: Mapping[str, Earlier], notation: Notation
) -> Outcome:
    others = {name: evaluate(part.routes[0][0], key) for name, part in question.parts.items()}
    outcome = _against(text, question, Truth(key.value(question), others), notation)
    own = earlier.get(question.calculations[0].quantity)
    if outcome.verdict not in (Verdict.WRONG, Verdict.REVIEW) or not own or own.is_right:
        return outcome
    second = _against(text, question, Truth(own.value, others), notation)
    if second.verdict not in (Verdict.CORRECT, Verdict.PARTIAL):
        return second if second.verdict is Verdict.REVIEW else outcome
    verdict = Verdict.CARRIED if second.verdict is Verdict.CORRECT else Verdict.PARTIAL
    feedback = f"This follows from your answer to {own.question}. {second.feedback}".strip()
    share, carry = second.share * question.carried_credit, Carry((), {}, (own.question,))
    return second._replace(verdict=verdict, share=share, rule="carried", feedback=feedback, carry=carry)


def _is_heap(words: list[Word]) -> bool:
    """Many words that would each score, and nothing to join them."""
    joining = [
        word
        for word in words
        if word.has("function", "each", "than", "break")
        or not (word.text[0].isalpha() or word.number or word.text in "%$.")
    ]
    moves = {word.text for word in words if word.has("up", "down")}
    is_terse = len(words) < 11 and len(moves) == 1 and sum(word.has("up", "down") for word in words) > 1
    return len(words) > 7 and len(joining) <= (len(words) > 11) and not is_terse


def _against(text: str, question: Question, truth: Truth, notation: Notation) -> Outcome:
    assert question.ask
    words = read_words(text, _lexicon(question), notation)
    check, findings = _CHECKS.get(question.topic), Findings()
    claim = read_claim(words, question.ask, is_of_a_test=check is conclusions.conclusion)
    if check:
        check(findings, claim, truth)
    else:
        intervals.interval(findings, claim, truth, question.topic)
    false = {name for name, part in findings.parts.items() if part.status == "false"}
    reconsider(findings, claim)
    if _is_heap(words):
        findings.faults.insert(0, "keywords")
    parts = tuple(findings.parts.get(name, Part(name, "missing")) for name in question.weights)
    parts += tuple(part for name, part in findings.parts.items() if name in false - set(question.weights))

    def described(status: str) -> str:
        return listing([PART_WORDS.get(part.name, part.name) for part in parts if part.status == status])

    if findings.faults:
        fault = findings.faults[0]
        discreet = HINTS["wrong-size"] if fault in ("sign", "scale") else None
        return Outcome(Verdict.WRONG, 0, "sentence", HINTS[fault], fault, parts=parts, discreet=discreet)
    found = {part.name for part in parts if part.status == "found"}
    is_on_topic = (
        found - {"variables", "average", "held_fixed"}
        or claim.tests
        or claim.quoted
        or not any(word.is_unknown for word in words)
    )
    if described("unclear") or not is_on_topic:
        reason = f"We could not be sure of {described('unclear') or 'what this says'}."
        return Outcome(
            Verdict.REVIEW, 0, "unsure", f"{reason} Found: {described('found')}." if found else reason, parts=parts
        )
    if len(found) == len(question.weights):
        return Outcome(Verdict.CORRECT, 1, "sentence", parts=parts)
    share = sum(question.weights[name] for name in found) / sum(question.weights.values())
    return Outcome(
        Verdict.PARTIAL,
        share,
        "sentence",
        f"Nothing here is false, but it leaves out {described('missing')}.",
        parts=parts,
    )
