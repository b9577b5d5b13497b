"""What a terminal gets that a pipe does not, and what neither may get."""

import io
import re
import sys

import pytest

from schedviz.cli.progress import Progress
from schedviz.cli.text.layout import columns, diff_lines, styled, wrapped
from schedviz.cli.text.printing import echo_blocks

ESCAPES = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")
HOSTILE = "[bold]a[/bold] [link=http://x]b :smile: \x1b[2J\x07 10.0.0.1"


class Stream(io.StringIO):
    is_terminal = True

    def isatty(self):
        return self.is_terminal


@pytest.fixture
def shown(monkeypatch):
    """What printing some lines writes."""
    monkeypatch.setenv("TERM", "xterm")
    for name in ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)

    def shown(*lines, width=80, is_terminal=True):
        stream = Stream()
        stream.is_terminal = is_terminal
        with monkeypatch.context() as patch:
            patch.setenv("COLUMNS", str(width))
            patch.setattr(sys, "stdout", stream)
            echo_blocks([lines])
        return stream.getvalue()

    return shown


def test_only_a_terminal_gets_colour(shown, monkeypatch):
    lines = wrapped("no room", styled("FAIL ", "red"), "")
    assert shown(*lines) == "\x1b[31mFAIL \x1b[0mno room\n"
    assert shown(*lines, is_terminal=False) == "FAIL no room\n"
    monkeypatch.setenv("NO_COLOR", "1")
    assert shown(*lines) == "FAIL no room\n"


@pytest.mark.parametrize("is_terminal", [True, False])
def test_text_stays_text(shown, is_terminal):
    lines = (HOSTILE, styled(HOSTILE, ""), *columns([[HOSTILE]], "", has_head=False))
    written = shown(*lines, is_terminal=is_terminal)
    assert written.splitlines() == [ascii(HOSTILE)[1:-1]] * 3


def test_commands_and_diffs_are_never_wrapped(shown):
    command = "kubectl patch deployment/web --patch '" + "x " * 80 + "'"
    written = shown(command, *diff_lines([f"+{command}"]), width=20)
    assert ESCAPES.sub("", written).splitlines() == [command, f"+{command}"]


@pytest.mark.parametrize("width", [10, 30, 52, 80])
def test_a_narrow_table_loses_no_word(shown, width):
    rows = [["Node", "NodeResourcesFit x1", "Why"], ["ip-10-0-1-5.internal", "97", "it has room"]]
    written = ESCAPES.sub("", shown(*columns(rows), width=width))
    assert set(written.split()) == set(" ".join([*rows[0], *rows[1]]).split())
    assert max(map(len, written.splitlines())) <= max(width, 40)  # The two longest words.


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_only_for_a_terminal_and_is_erased(shown, monkeypatch, is_terminal):
    stream = Stream()
    stream.is_terminal = is_terminal
    monkeypatch.setattr(sys, "stderr", stream)
    with Progress() as progress:
        progress.show("Trying [red]a\x07", 1, 3)
    written = stream.getvalue()
    assert ("Trying [red]a\\x07" in written, written.endswith("\x1b[2K")) == (is_terminal,) * 2
    assert bool(written) == is_terminal
