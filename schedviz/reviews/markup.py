"""Comments are Markdown with mentions. HTML in them stays text, and they load nothing."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.utils.html import format_html
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token

from schedviz.reviews.errors import RefusedError
from schedviz.reviews.models import LONGEST_TEXT

_MENTION = re.compile(r"(?<![\w.@+/-])@([\w.@+-]*\w)")
_TOP_HEADING = 4  # A comment sits under the page's own headings.

_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True})
_markdown.enable(["table", "strikethrough"]).disable("image")


def clean_text(text: str, is_required: bool = True) -> str:
    """A comment or a description as it will be stored. Raises RefusedError."""
    text = text.replace("\r\n", "\n").strip()
    if len(text) > LONGEST_TEXT:
        raise RefusedError(
            f"The text has {len(text):,} characters, past the limit of {LONGEST_TEXT:,}."
        )
    if is_required and not text:
        raise RefusedError("Write a comment first.")
    return re.sub("[\0\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def mentions_in(text: str) -> set[str]:
    """The user names that the text mentions, in lower case. Those inside code do not count."""
    prose = (each.content for each in _inline(_markdown.parse(text)) if each.type == "text")
    return {name.lower() for each in prose for name in _MENTION.findall(each)}


def as_html(text: str, usernames: Collection[str] = ()) -> SafeString:
    """The text, rendered. `usernames`, in lower case, are those that a mention is shown for."""
    tokens = _markdown.parse(text)
    for token in (*tokens, *_inline(tokens)):
        if token.type == "link_open":
            token.attrSet("rel", "nofollow noreferrer")
        elif token.type.startswith("heading_"):
            token.tag = f"h{_TOP_HEADING}"
        elif token.type in ("th_open", "td_open"):
            token.attrs.clear()  # Its alignment is an inline style, which the pages' policy forbids.
    return SafeString(
        _markdown.renderer.render(tokens, _markdown.options, {"usernames": usernames})
    )


def _inline(tokens: Sequence[Token]) -> Iterator[Token]:
    return (child for token in tokens for child in token.children or ())


def _text(renderer: Any, tokens: Sequence[Token], place: int, options: Any, env: Any) -> str:
    parts = _MENTION.split(tokens[place].content)
    return "".join(
        format_html('<span class="mention">@{}</span>', part)
        if at % 2 and part.lower() in env["usernames"]
        else escapeHtml("@" * (at % 2) + part)
        for at, part in enumerate(parts)
    )


_markdown.add_render_rule("text", _text)
