"""Set and grade linear regression homework. Each command has a function here; docs/python.md describes them."""

import importlib
from typing import TYPE_CHECKING, Any

from betahat.values.errors import BetahatError
from betahat.values.version import VERSION as __version__

if TYPE_CHECKING:
    from betahat.jobs.assigning import assign
    from betahat.jobs.checking import check
    from betahat.jobs.grading import Grading, grade
    from betahat.jobs.handing_out import handout
    from betahat.jobs.packaging import autograder
    from betahat.jobs.solving import solve
    from betahat.jobs.starting import demo, new
    from betahat.jobs.verifying import verify

__all__ = [
    "BetahatError",
    "Grading",
    "__version__",
    "assign",
    "autograder",
    "check",
    "demo",
    "grade",
    "handout",
    "new",
    "solve",
    "verify",
]

# Each job is loaded on first use, so that `check` does not wait for what `grade` needs.
_JOBS = {
    "assign": "assigning",
    "check": "checking",
    "grade": "grading",
    "Grading": "grading",
    "handout": "handing_out",
    "autograder": "packaging",
}
_JOBS |= {"solve": "solving", "demo": "starting", "new": "starting", "verify": "verifying"}


def __getattr__(name: str) -> Any:
    if name not in _JOBS:
        raise AttributeError(f"module 'betahat' has no attribute {name!r}")
    return getattr(importlib.import_module(f"betahat.jobs.{_JOBS[name]}"), name)
