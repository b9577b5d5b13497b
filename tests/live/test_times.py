"""Times as people type them, and the window that the chart shows."""

from datetime import UTC, datetime, timedelta

import pytest

from schedviz.live.pages.times import BadTime, clock, parse_time, rfc3339
from schedviz.live.pages.window import COLUMNS, SPANS, window_for

NOW = datetime(2026, 3, 1, 12, 0, 0, 500, UTC)


@pytest.fixture(autouse=True)
def _noon(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)


@pytest.mark.parametrize(
    "typed",
    [
        "2026-03-01T03:00:00Z",
        "2026-03-01t03:00z",
        " 2026-03-01  03:00:00 UTC ",
        "2026-03-01 3:00",
        "2026-03-01T04:00:00+01:00",
        "2026-03-01T04:00:00 01:00",  # A plus that was not escaped in a URL.
        "2026-03-01 04:00:00 +0100",
        "2026-02-28T22:00-05:00",
        "03:00",
        "3:00",
        "4:00+01:00",
        "1772334000",
        "1772334000000",
        "9h ago",
        "-540m",
        "9 hours ago",
    ],
)
def test_a_time_is_read_however_it_is_typed(typed):
    assert rfc3339(parse_time(typed)) == "2026-03-01T03:00:00Z"


def test_a_time_of_day_that_is_still_to_come_is_yesterdays():
    assert clock(parse_time("23:15")) == "28 Feb, 23:15:00"


@pytest.mark.parametrize(
    "typed", ["soon", "25:00", "5ms", "3 months ago", "0001-01-01T00:00+01:00", "9999-12-31", "42"]
)
def test_what_is_no_time_is_refused_with_examples(typed):
    with pytest.raises(BadTime, match="Write one like 03:00"):
        parse_time(typed)


def test_a_link_keeps_the_fraction_of_a_second():
    assert parse_time(rfc3339(NOW)) == NOW


@pytest.mark.parametrize("span", SPANS)
def test_the_window_holds_the_moment_and_keeps_still_under_the_scrubber(span):
    first = NOW - timedelta(days=9, seconds=7)
    for at in (first, NOW - timedelta(days=4), NOW - timedelta(minutes=5), NOW):
        window = window_for(first, NOW, span, at, None)
        assert window.start <= at <= window.end
        steps, rest = divmod((window.end - window.start).total_seconds(), window.step)
        assert (rest, steps <= COLUMNS) == (0, True)
        assert window_for(first, NOW, span, window.start, window.end) == window
