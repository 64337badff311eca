"""YAML with every scalar left as the text that was typed, and every key's place remembered.

Ordinary loaders read No as false and 007 as 7, drop repeated keys, and expand aliases without end.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from betahat.values import limits
from betahat.values.errors import BetahatError

_BACKSLASH = "Put 'single quotes' around text with LaTeX in it."
Where = tuple[str | int, ...]


@dataclass
class Document:
    name: str
    text: str
    content: Any = None
    places: dict[Where, tuple[int, int, int]] = field(default_factory=dict)  # line, column, width

    def error(self, where: Where, cause: str, fix: str = "") -> BetahatError:
        """An error that points at the deepest part of `where` that is in the file."""
        found: Where = ()
        for key in where:
            if (*found, key) in self.places:
                found = (*found, key)
        return self.error_at(*self.places.get(found, (0, 0, 1)), cause, fix)

    def error_at(self, line: int, column: int, width: int, cause: str, fix: str) -> BetahatError:
        lines = self.text.split("\n")
        source = lines[min(line, len(lines) - 1)]
        start = max(column - 60, len(source) - len(source.lstrip()), 0)
        shown = source[start : start + 140]
        marker = " " * max(column - start, 0) + "^" * max(min(width, len(shown) - column + start), 1)
        return BetahatError(f"{self.name}:{line + 1}: {cause}\n    {shown}\n    {marker}\n{fix}".rstrip())


def load(name: str, text: str) -> Document:
    document = Document(name, text)
    try:
        roots = [root for root in YAML(typ="base", pure=True).compose_all(text) if root.value]
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        fix = 'Check the indentation (spaces, no tabs), and put "quotes" around text with a colon, comma or bracket.'
        fix = _BACKSLASH if "escape" in str(error.problem) else fix
        cause = f"this is not valid YAML: {error.problem}."
        raise document.error_at(mark.line, mark.column, 1, cause, fix) from error
    except (YAMLError, RecursionError) as error:
        raise BetahatError(f"{name}: this is not plain YAML text, or is nested too deeply.") from error
    if len(roots) > 1:
        raise document.error_at(roots[1].start_mark.line, 0, 1, "a second document starts here.", "Remove the ---.")
    document.content = _convert(roots[0], (), document) if roots else None
    return document


def _convert(node: Node, where: Where, document: Document) -> Any:
    if len(where) > limits.NESTING or len(document.places) > limits.YAML_NODES:
        raise BetahatError(f"{document.name}: this is too large or too deeply nested. Remove aliases that repeat.")
    if isinstance(node, SequenceNode):
        for index, item in enumerate(node.value):
            document.places[(*where, index)] = _span(item, item)
        return [_convert(item, (*where, index), document) for index, item in enumerate(node.value)]
    if not isinstance(node, MappingNode):
        if getattr(node, "style", None) == '"' and re.search(r"[\a\b\t\v\f\r\x1b]|\$[^$]*\n[a-z]", node.value):
            raise document.error(where, "a backslash here is read as a control character.", _BACKSLASH)
        return None if node.value == "" and not getattr(node, "style", None) else node.value
    mapping: dict[str, Any] = {}
    merged: dict[str, Any] = {}
    for key, value in node.value:
        name = str(key.value) if isinstance(key.value, str) else "?"
        if name in mapping:
            raise document.error_at(*_span(key, key), f"{name} appears twice.", "Remove or rename one of them.")
        if node.flow_style and name[:3].isdigit() and value.value == "":
            cause = f"the comma splits this number, and leaves {name} on its own."
            raise document.error_at(*_span(key, key), cause, "Write numbers with a decimal point and no commas.")
        document.places[(*where, name)] = _span(key, value)
        content = _convert(value, (*where, name), document)
        if name == "<<" and isinstance(content, dict):
            merged = content
        else:
            mapping[name] = content
    return merged | mapping


def _span(first: Node, last: Node) -> tuple[int, int, int]:
    start = first.start_mark
    end = last.end_mark if last.end_mark.line == start.line else first.end_mark
    return start.line, start.column, end.column - start.column
