"""Comparing names as people type them."""

import re
from collections.abc import Sequence


def squashed(text: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", text.lower())


def first_few(names: Sequence[str], most: int) -> str:
    """For a message, which a long list would swamp."""
    return ", ".join([*names[:most], "…"] if len(names) > most else names)
