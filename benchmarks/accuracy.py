"""How many final marks are wrong, and how many answers go to a person: python benchmarks/accuracy.py BATCH...

A batch is a folder with spec.yaml, and either cases.jsonl (question, text, truth) or reports/ and truth.jsonl
(student, question, truth). A truth is right, wrong, person (only a person can tell), or else means no answer.
"""

import json
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import betahat


class Score(NamedTuple):
    cases: int
    wrong_marks: list[dict]
    answered: int  # the cases that are right or wrong
    asked: int  # of those


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]


def marked(batch, scratch):
    """Each case with its mark."""
    if (batch / "reports").is_dir():
        cases, source = lines_of(batch / "truth.jsonl"), batch / "reports"
    else:
        cases, source = lines_of(batch / "cases.jsonl"), scratch / "answers"
        source.mkdir()
        for place, case in enumerate(cases):
            case["student"], gap = f"s{place}", "\n" if "\n" in case["text"] else " "
            (source / f"s{place}.txt").write_text(f"{case['question']}:{gap}{case['text']}\n", "utf-8")
    results = betahat.grade(batch / "spec.yaml", source, out=scratch / "out").results()
    marks = {result["student"]: result["answers"] for result in results}
    return [(case, marks[case["student"]][case["question"]]) for case in cases if case["truth"] != "person"]


def is_a_wrong_mark(truth, mark):
    if mark["verdict"] == "review":
        return False
    if truth == "right":
        return mark["verdict"] not in ("correct", "carried")
    return mark["verdict"] not in ("wrong", "partial") if truth == "wrong" else mark["points"] > 0


def measure(batch):
    with tempfile.TemporaryDirectory() as scratch:
        pairs = marked(batch, Path(scratch))
    answered = [mark for case, mark in pairs if case["truth"] in ("right", "wrong")]
    wrong = [case for case, mark in pairs if is_a_wrong_mark(case["truth"], mark)]
    return Score(len(pairs), wrong, len(answered), sum(mark["verdict"] == "review" for mark in answered))


if __name__ == "__main__":
    for name in sys.argv[1:]:
        score = measure(Path(name))
        print(f"{name}: {len(score.wrong_marks)} wrong marks in {score.cases}, {score.asked} of {score.answered} asked")
