"""Turns a page into a file that needs no server, so that an export can reuse a page's templates."""

from html import escape
from html.parser import HTMLParser
from pathlib import Path

from django.contrib.staticfiles import finders
from django.templatetags.static import static

_CONTROLS = {"script", "noscript", "form", "button", "input", "select", "textarea", "nav", "img"}
_CONTROL_CLASSES = {"button", "live-only"}
_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}

_Attributes = list[tuple[str, str | None]]


def standalone(page: str) -> str:
    """Stylesheets are inlined, controls dropped, and links left as their text."""
    rewriter = _Rewriter()
    rewriter.feed(page)
    rewriter.close()
    return "".join(rewriter.pieces)


class _Rewriter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._dropping: list[str] = []  # The control being dropped, once for each level of it.

    def handle_decl(self, decl: str) -> None:
        self.pieces.append(f"<!{decl}>")

    def handle_starttag(self, tag: str, attrs: _Attributes) -> None:
        self._open(tag, attrs, is_closed=False)

    def handle_startendtag(self, tag: str, attrs: _Attributes) -> None:
        self._open(tag, attrs, is_closed=True)

    def handle_endtag(self, tag: str) -> None:
        if not self._dropping:
            self.pieces.append(f"</{tag}>")
        elif tag == self._dropping[-1]:
            self._dropping.pop()

    def handle_data(self, data: str) -> None:
        if not self._dropping:
            self.pieces.append(escape(data, quote=False))

    def _open(self, tag: str, attrs: _Attributes, is_closed: bool) -> None:
        named = {name: value or "" for name, value in attrs}
        is_control = tag in _CONTROLS or _CONTROL_CLASSES & {*named.get("class", "").split()}
        if self._dropping or is_control:
            if not is_closed and tag not in _VOID and self._dropping[-1:] in ([], [tag]):
                self._dropping.append(tag)
        elif tag == "link":
            self.pieces.append(f"<style>{_static_text(named['href'])}</style>")
        else:
            kept = (f' {name}="{escape(value)}"' for name, value in _inert(tag, named).items())
            self.pieces.append(f"<{tag}{''.join(kept)}{'/' * is_closed}>")


def _inert(tag: str, named: dict[str, str]) -> dict[str, str]:
    kept = {name: value for name, value in named.items() if not name.startswith(("hx-", "data-"))}
    if tag == "a":
        for name in ("href", "rel", "tabindex", "aria-current"):
            kept.pop(name, None)
        if "aria-label" in kept:  # Which an element with no role may not have.
            kept["role"] = "img"
    elif tag == "details":  # So that it prints, and a search finds its text.
        kept["open"] = ""
    elif named.get("class") == "scroll":  # No link is left in it for a keyboard to reach.
        kept["tabindex"] = "0"
    return kept


def _static_text(url: str) -> str:
    path = finders.find(url.removeprefix(static("")))
    assert isinstance(path, str)
    return Path(path).read_text(encoding="utf-8")
