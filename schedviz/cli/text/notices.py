"""Notices, as text for a terminal."""

from collections.abc import Iterable, Mapping

from schedviz.analysis.report.footnotes import FOOTNOTES
from schedviz.cli.text.layout import Line, styled, wrapped

Notices = Iterable[Mapping[str, str]]


def notice_lines(notices: Notices) -> list[Line]:
    """Of those that could change the result."""
    label = styled("Notice: ", "yellow")
    texts = (each["text"] for each in notices if each["code"] not in FOOTNOTES)
    return [line for text in texts for line in wrapped(text, label, "")]


def footnote_lines(notices: Notices) -> list[Line]:
    """Of the others, which go last."""
    texts = (each["text"] for each in notices if each["code"] in FOOTNOTES)
    return [line for text in texts for line in wrapped(text, "Note: ", "", "dim")]
