"""What the model says, and what was found of each part of a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from betahat.marking.marks import Part
from betahat.marking.sentences.words import Word


@dataclass(frozen=True)
class Truth:
    value: Any
    others: Mapping[str, Any]  # the coefficients by name, and "significant"


@dataclass
class Findings:
    parts: dict[str, Part] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # the names of mistakes

    def _note(self, name: str, status: str, words: Iterable[Word]) -> None:
        """What is false stays false."""
        if name not in self.parts or self.parts[name].status != "false":
            self.parts[name] = Part(
                name, status, tuple((word.start, word.end) for word in words if word.end > word.start)
            )

    def found(self, name: str, words: Iterable[Word]) -> None:
        self._note(name, "found", words)

    def false(self, name: str, mistake: str, words: Iterable[Word] = ()) -> None:
        self._note(name, "false", words)
        self.faults.append(mistake)

    def withdraw_faults(self) -> None:
        self.faults.clear()
        for name, part in self.parts.items():
            if part.status == "false":
                self.parts[name] = part._replace(status="unclear")

    def unclear(self, name: str, words: Iterable[Word] = ()) -> None:
        self._note(name, "unclear", words)

    def if_any(self, name: str, words: Sequence[Word], doubtful: Sequence[Word] = ()) -> None:
        """Found if there are such words; else missing, unless other words might be saying it."""
        self._note(name, "found" if words else "unclear" if doubtful else "missing", words or doubtful)
