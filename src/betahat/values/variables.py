"""What a column means."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from betahat.values.units import Unit


@dataclass(frozen=True)
class Variable:
    name: str
    means: str
    unit: Unit = field(default_factory=Unit)
    also: tuple[str, ...] = ()
    levels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each with its other names

    def group(self, level: str) -> str:
        """A level as a sentence would name it."""
        names = self.levels.get(level)
        return names[0] if names else f"the {level} group" if len(level) > 3 else f"the {self.name} = {level} group"


class Variables(dict[str, Variable]):
    """Columns by name. One that nobody described means what it is called."""

    def __missing__(self, name: str) -> Variable:
        return Variable(name, name)
