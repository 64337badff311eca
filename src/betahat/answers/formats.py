"""The text of each kind of document."""

import io
import json
import logging
import re
import zipfile
from collections.abc import Callable
from html.parser import HTMLParser
from typing import Any

from betahat.storage import tables
from betahat.storage.text import decode
from betahat.values import limits
from betahat.values.errors import BetahatError, UnreadableError

CODE = "\f"  # starts a line of code, which may state an answer but never continues one
SCAN = "It is a scan or a photo, which a person must read. Type the answers into the answer file if you can."


def text_of(suffix: str, data: bytes) -> str:
    # Editors save RTF and PDF under whatever name they are given.
    reader = _rtf if data.startswith(b"{\\rtf") else _pdf if data.startswith(b"%PDF") else _READERS.get(suffix, decode)
    return _checked(reader(data))


def _checked(text: str) -> str:
    if len(text) > limits.TEXT_CHARACTERS:
        raise UnreadableError(
            f"It has more than {limits.TEXT_CHARACTERS:,} characters of text. Hand in just the answers."
        )
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 3:
        raise UnreadableError("It is not text, or a kind of document that we read. Save it as .txt, .docx or .pdf.")
    return text


class _HtmlText(HTMLParser):
    _BREAKS = frozenset(
        ["p", "div", "br", "li", "tr", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "text:p", "text:h", "text:line-break"]
    )
    _UNSEEN = frozenset(["script", "style", "title", "s", "del", "strike", "annotation", "text:tracked-changes"])

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.unseen = self.cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._edge(tag, 1)
        # LMS equation editors leave a picture, with its LaTeX beside it.
        self.parts.append(
            {"sup": "^(", "text:s": " ", "text:tab": "\t"}.get(tag) or dict(attrs).get("data-equation-content") or ""
        )

    def handle_endtag(self, tag: str) -> None:
        self._edge(tag, -1)
        self.parts.append({"sup": ")", "td": "\t", "th": "\t"}.get(tag, ""))

    def _edge(self, tag: str, step: int) -> None:
        self.unseen += step * (tag in self._UNSEEN)
        self.cells = (step > 0) if tag in ("td", "th") else self.cells and tag != "tr"
        if tag in self._BREAKS:
            self.parts.append(" " if self.cells and tag == "p" else "\n")

    def handle_data(self, data: str) -> None:
        if self.unseen <= 0:
            self.parts.append(data.replace("\xa0", " "))


def html_text(markup: str) -> str:
    parser = _HtmlText()
    parser.feed(markup)
    parser.close()
    return re.sub(r"\^\((\d)\)", r"^\1", "".join(parser.parts))


def _docx(data: bytes) -> str:
    from docx2python import docx2python

    tables.refuse_bombs(data)
    with docx2python(io.BytesIO(data), html=True) as document:
        rows = [[*map("\n".join, row)] for table in document.body for row in table]
    text = "\n".join("\t".join(row) for row in rows)
    return html_text(re.sub(r"(?m)^\t*--\t|----\S*?----", "", text))


def _odt(data: bytes) -> str:
    tables.refuse_bombs(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return html_text(decode(archive.read("content.xml")))


def _rtf(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    return str(rtf_to_text(re.sub(r"\\super\b ?", "^", decode(data)), errors="replace"))


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages = PdfReader(io.BytesIO(data)).pages
    if len(pages) > limits.PDF_PAGES:
        raise UnreadableError(f"It has more than {limits.PDF_PAGES} pages. Hand in just the answers.")
    texts = []
    for number, page in enumerate(pages, 1):
        if (contents := page.get_contents()) and len(contents.get_data()) > limits.MEGABYTE:
            raise UnreadableError("A page holds too much to read. Hand in just the answers.")
        texts.append(re.sub(rf"\n\s*(?:Page )?{number}(?: of \d+|/\d+)?\s*\Z", "", page.extract_text()))
    if not re.search(r"\w", "".join(texts)):
        raise UnreadableError(SCAN)
    return "\n".join(texts)


def _as_code(source: str) -> str:
    return "".join(f"{CODE}{line}\n" for line in source.split("\n"))


def _markdown(data: bytes) -> str:
    return re.sub(r"(?ms)^```+ ?\{[^\n]*\n(.*?)(?:^```+|\Z)", lambda chunk: _as_code(chunk[1]), decode(data))


def _notebook(data: bytes) -> str:
    parts = []
    for cell in json.loads(decode(data))["cells"]:
        source = "".join(cell.get("source", ""))
        parts.append(_as_code(source) if cell["cell_type"] == "code" else f"{CODE}\n{source}")
        parts += [
            "".join(out.get("text") or out.get("data", {}).get("text/plain", "")) for out in cell.get("outputs", ())
        ]
    return "\n".join(parts)


class _Pairs(list[tuple[str, Any]]):
    """A JSON object with its repeated keys kept."""


def _json(data: bytes) -> str:
    text = decode(data)
    try:
        return _as_lines(json.loads(text, parse_float=str, parse_int=str, object_pairs_hook=_Pairs), 0)
    except ValueError:
        # Hand-written JSON is often not quite JSON, and still says what it means.
        return re.sub(r"(?m),\s*$|^\s*[{}]\s*$", "", text)


def _yaml(data: bytes) -> str:
    from betahat.storage import yaml_text

    text = _checked(decode(data))
    try:
        content = yaml_text.load("", text).content if re.search(r"(?m)^\s*- |: *[|>{\['\"]", text) else None
    except BetahatError:
        return text
    prompts = "".join(re.findall(r"(?m)^# .*\n", text))
    return prompts + _as_lines(content, 0) if isinstance(content, dict | list) else text


def _as_lines(content: Any, depth: int) -> str:
    if depth > limits.NESTING:
        raise UnreadableError("It is nested too deeply.")
    if not isinstance(content, dict | list):
        return "" if content is None else str(content)
    if not isinstance(content, dict | _Pairs):
        nested = any(isinstance(item, dict | _Pairs) for item in content)
        return ("\n" if nested else ", ").join(_as_lines(item, depth + 1) for item in content)
    pairs = list(content.items()) if isinstance(content, dict) else content
    fields = {key.lower(): value for key, value in pairs}
    if (label := fields.get("question") or fields.get("id")) and ("answer" in fields or "value" in fields):
        pairs = [(label, fields.get("answer", fields.get("value")))]
    return "".join(f"\n{key}: {_as_lines(value, depth + 1)}" for key, value in pairs)


_READERS: dict[str, Callable[[bytes], str]] = {
    **dict.fromkeys((".md", ".rmd", ".qmd"), _markdown),
    **dict.fromkeys((".html", ".htm"), lambda data: html_text(decode(data))),
    **dict.fromkeys((".yaml", ".yml"), _yaml),
    ".json": _json,
    ".ipynb": _notebook,
    ".docx": _docx,
    ".odt": _odt,
    ".pdf": _pdf,
}
