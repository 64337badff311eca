"""Comparing names as people type them."""

import re


def squashed(text: str) -> str:
    """Only the letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", text.lower())
