"""Dates and times as people and LMSs spell them."""

import contextlib
import re
from datetime import datetime, timedelta, tzinfo

from betahat.values.errors import BetahatError

_END_OF_DAY = datetime(2000, 1, 1, 23, 59, 59)
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


def read_time(text: str, zone: tzinfo | None) -> datetime:
    """A date alone means the end of that day. A time with no offset is in `zone`."""
    if re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+00:00", text):  # our own, of which a term makes thousands
        with contextlib.suppress(ValueError):
            return datetime.fromisoformat(text)
    from dateutil import parser

    # dateutil takes GMT+8 as POSIX does, for eight hours west. People and forms mean east.
    text = re.sub(r"\(?\b(?:GMT|UTC) ?([-+−]\d[\d:]*)\)?", lambda offset: " " + offset[1].replace("−", "-"), text)
    # A zone's abbreviation is dropped: EST and IST each name several, and the course's own zone is known.
    cleaned = re.sub(r"\s+(?!AM\b|PM\b|UTC\b|GMT\b)[A-Z]{3,4}$|\bo'clock\b", "", text.strip())
    default = datetime(2000, 1, 1) if re.search(r"\d:\d|\d\s*[ap]m", cleaned, re.I) else _END_OF_DAY
    try:
        readings = {
            parser.parse(cleaned, default=default, dayfirst=first) for first in {False, not cleaned[:4].isdigit()}
        }
    except (ValueError, OverflowError) as error:
        raise BetahatError(f"{text} is not a date that we can read. Write it as 2027-01-15 23:59.") from error
    time = readings.pop()
    if readings or time.year == default.year:
        raise BetahatError(f"{text} could mean more than one date. Write it as 2027-01-15 23:59.")
    return time if time.tzinfo else time.replace(tzinfo=zone)


def read_duration(text: str) -> timedelta:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(s|m|h|d)(?:ec(?:ond)?|in(?:ute)?|(?:ou)?r|ay)?s?", text.strip().lower())
    if not found:
        raise BetahatError(f"{text} is not a length of time. Write it as 15 minutes, 2 hours or 3 days.")
    return timedelta(seconds=float(found[1]) * _SECONDS[found[2]])
