"""Template filters that highlight YAML, and diffs of it, with Pygments.

They lex a line at a time, because a page shows only a part of a long manifest, and a diff has only
fragments. That is sound for what `as_yaml` writes, in which no value takes two lines.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import pygments
from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.data import YamlLexer
from pygments.lexers.diff import DiffLexer
from pygments.token import STANDARD_TYPES, Generic, Keyword, Literal, Name, Punctuation, Text

from schedviz.inputs.parsing.yaml_scalars import plain_scalar

register = template.Library()

_Token = tuple[Any, str]

# Past this, a line is left plain. The lexer makes a token of each word of an annotation.
_LEXED_CHARACTERS = 500

_yaml_lexer = YamlLexer()
_diff_lexer = DiffLexer()
# It writes classes and no styles, which the pages' policy would forbid. `base.css` colours them.
_formatter = HtmlFormatter(nowrap=True, lineseparator="")


@register.filter
def highlight_yaml(line: str) -> SafeString:
    """One line as HTML. Keys and constants get a colour, as they do in the editor."""
    return SafeString(pygments.format(_yaml_tokens(line), _formatter))


@register.filter
def highlight_diff(lines: Iterable[str]) -> SafeString:
    """Lines of YAML that are each led by +, - or a space, as one span each."""
    return format_html_join("", "{}", ([_diff_line(line)] for line in lines))


def _diff_line(line: str) -> SafeString:
    sign = line[:1]
    kind, _ = next(_diff_lexer.get_tokens(sign))
    css = STANDARD_TYPES[kind] if kind in (Generic.Inserted, Generic.Deleted) else ""
    return format_html('<span class="{}"><b>{}</b>{}</span>', css, sign, highlight_yaml(line[1:]))


def _yaml_tokens(line: str) -> Iterator[_Token]:
    """The indent, the key and the value.

    The lexer finds where each starts, but does not tell a quoted key or a number from other text.
    """
    lexed = list(_yaml_lexer.get_tokens_unprocessed(line[:_LEXED_CHARACTERS]))  # type: ignore[no-untyped-call]
    scalars = (at for at, kind, _ in lexed if kind in Literal or kind in Name.Tag)
    start = next(scalars, len(line))
    yield Text, line[:start]
    colons = (at for at, kind, text in lexed if kind in Punctuation and text == ":" and at > start)
    colon = next(colons, None)
    if colon is not None:
        yield Name.Tag, line[start:colon]
        start = colon + len(": ")
        yield Text, line[colon:start]
    value = line[start:]
    is_text = isinstance(plain_scalar(value), str)
    yield Text if is_text else Keyword.Constant, value
