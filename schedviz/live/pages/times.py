"""Times as people type them, and as live clusters' pages and links write them."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from django.core.exceptions import BadRequest
from django.utils import timezone

from schedviz.analysis.live.overview.samples import time_of
from schedviz.kube.errors import quoted

_TIME_OF_DAY = re.compile(r"\d{1,2}:\d\d")
_ONE_DIGIT_HOUR = re.compile(r"(?<![\d:+-])(?=\d:\d\d)")
_LOST_PLUS = re.compile(r"(?<=:\d\d)(\.\d+)? (?=\d\d:?\d\d$)")  # A URL reads a plus as a space.
_AGO = re.compile(r"-?(\d{1,6}) ?([SMHD])(?:EC|ECOND|IN|INUTE|OUR|AY)?(?:(?<!\dM)S)?(?: AGO)?")
_UNITS = {"D": 86_400, "H": 3_600, "M": 60, "S": 1}
_YEAR_GOES_WITHOUT_SAYING = timedelta(days=180)
_YEARS = range(1971, 9000)


class BadTime(BadRequest):
    """Text that names no time. The message says what would."""


def parse_time(text: str) -> datetime | None:
    """In UTC, which is also what text without a zone is in. None means now. Raises BadTime."""
    plain = " ".join(text.upper().split()).removesuffix("UTC").strip()
    if plain in ("", "NOW"):
        return None
    with suppress(ValueError, OverflowError):
        found = _parsed(plain).astimezone(UTC)
        if found.year in _YEARS:
            return found
    raise BadTime(
        f"{quoted(text)} is not a time. Write one like 03:00, 2026-12-31 03:00, "
        "2026-12-31T04:00+01:00 or 15m ago."
    )


def rfc3339(moment: datetime) -> str:
    """With a fraction of a second only if it has one."""
    text = f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}"
    return f"{text.rstrip('0').rstrip('.')}Z"


def clock(moment: datetime) -> str:
    """Such as "03:00:12", with the date unless that is today's. It is in UTC, and does not say so."""
    moment = moment.astimezone(UTC)
    today = timezone.now().date()
    year = f" {moment.year}" * (abs(moment.date() - today) > _YEAR_GOES_WITHOUT_SAYING)
    date = f"{moment.day} {moment:%b}{year}, " * (moment.date() != today)
    return f"{date}{moment:%H:%M:%S}"


def _parsed(text: str) -> datetime:
    now = timezone.now()
    if text.isdecimal() and len(text) in (10, 13):  # Seconds or milliseconds since 1970.
        return time_of(int(text.ljust(13, "0")))
    if ago := _AGO.fullmatch(text):
        return now.replace(microsecond=0) - timedelta(seconds=int(ago[1]) * _UNITS[ago[2]])
    text = _ONE_DIGIT_HOUR.sub("0", _LOST_PLUS.sub(r"\1+", text))
    if _TIME_OF_DAY.match(text):
        of_day = time.fromisoformat(text)
        zone = of_day.tzinfo or UTC
        today = datetime.combine(now.astimezone(zone).date(), of_day, zone)
        return today if today <= now else today - timedelta(days=1)
    found = datetime.fromisoformat(text)
    return found if found.tzinfo else found.replace(tzinfo=UTC)
