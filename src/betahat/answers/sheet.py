"""One student's answers as text under each question, with all that is doubtful about them."""

import re
from dataclasses import dataclass, field

from betahat.answers.labels import Labels
from betahat.answers.reading import is_blank


@dataclass
class Sheet:
    answers: dict[str, list[str]] = field(default_factory=dict)  # more than one where an id was answered twice
    stamps: dict[str, str] = field(default_factory=dict)  # student, assignment, variant
    doubts: dict[str, str] = field(default_factory=dict)  # why anything short of full marks should go to a person
    notes: list[str] = field(default_factory=list)
    problem: str = ""  # why nothing could be read
    unplaced: str = ""  # why any blank may not be a blank
    strays: list[str] = field(default_factory=list)  # lines that might answer a question whose id is nowhere
    present: set[str] = field(default_factory=set)  # the ids that the file has, answered or not

    def doubt_of_blank(self, name: str) -> str:
        """Why a person should look before a blank is taken for no answer."""
        if self.strays and name not in self.present:
            return (
                self.problem or f"This has no line of its own, but may be answered elsewhere: “{self.strays[0][:80]}”."
            )
        return self.problem or self.unplaced or self.doubts.get(name, "")

    def add(self, name: str, text: str, labels: Labels) -> None:
        self.present.add(name)
        text = re.sub(r"\A\s*\n", "", text).rstrip() if "\n" in text else text.strip()
        if is_blank(text):
            return
        if name not in labels.shapes:
            self.stamps.setdefault(name, text.strip().split("\n")[0].strip(" \t\"'*`,")[:200])
        elif text not in self.answers.setdefault(name, []):
            self.answers[name].append(text)
