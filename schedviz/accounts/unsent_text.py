"""Keeps a comment that was sent after its sign-in had ended, until its form is shown again.

Only a form with a `draft` field, which names it, is kept. Others may hold passwords or Secrets.
"""

from django.http import HttpRequest

_HELD = "unsent text"  # In the session, which signing in carries over.
_LONGEST = 100_000


def hold(request: HttpRequest) -> None:
    draft = request.POST.get("draft")
    text = request.POST.get("body") or request.POST.get("description")
    if draft and text:
        request.session.clear_expired()  # Or text that nobody came back for would stay for good.
        request.session[_HELD] = [draft[:1000], text[:_LONGEST]]


def take(request: HttpRequest, draft: str) -> str:
    """The text that is held for that form, if any. It is given once."""
    held_for, text = request.session.get(_HELD, ("", ""))
    if held_for != draft:
        return ""
    del request.session[_HELD]
    return str(text)
