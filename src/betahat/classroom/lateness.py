"""The late rule. The time always comes from the LMS, never from a file or the clock, so that regrades agree."""

import math
from collections.abc import Iterable
from datetime import datetime, timezone

from betahat.assignment.plan import Deadline


def penalty(
    deadline: Deadline, names: Iterable[str], time: datetime | None, extension: datetime | None = None
) -> tuple[float, str]:
    """The share of the earned mark that is lost, and a note that says why. `extension` is one granted in the LMS."""
    if deadline.due is None or time is None:
        return 0, ""
    own = [deadline.extensions[name.casefold()] for name in names if name.casefold() in deadline.extensions]
    due = max([*(own or [deadline.due]), *filter(None, [extension])])
    # In UTC, since Python subtracts two times of one zone by the wall clock, across a change of the clocks too.
    late = (time if time.tzinfo else time.replace(tzinfo=deadline.zone)).astimezone(timezone.utc) - due.astimezone(
        timezone.utc
    )
    if late <= deadline.grace:
        return 0, ""
    hours = late.total_seconds() / 3600
    share = min(deadline.per_day * math.ceil(hours / 24) + deadline.per_hour * math.ceil(hours), deadline.at_most)
    by = (
        f"{math.ceil(hours * 60)} minutes"
        if hours < 2
        else f"{hours:.1f} hours"
        if hours < 48
        else f"{hours / 24:.1f} days"
    )
    return share, f"Handed in {by} late" + (f", which costs {100 * share:.4g}% of the earned mark." if share else ".")
