"""Who may do what. Every page and API view is judged here, before it runs.

With no marker, any member may GET, and other methods need an editor and a read-write token.
To change that, put a marker on top of the view function or the APIView class:

    @open_to_viewers
    @require_POST
    def comment(request, review_id): ...

A view still looks its objects up within `acting_member(request).team`, or in the API
`token_member(request).team`. A template has `member`, and hides buttons by `member.can_edit`.
A new kind of id in a page's path goes in `teams.OWNERS`, and every route in the table of
`tests/web/routes.py`.
"""

from typing import TypeVar

from schedviz.accounts.models import Membership, Token

View = TypeVar("View")

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def open_to_viewers(view: View) -> View:
    """Any member may use any method. A token must still be read-write."""
    return _marked(view, "open_to_viewers")


def only_asks(view: View) -> View:
    """Its POST is a question and changes nothing, so viewers and read-only tokens may send it."""
    return _marked(view, "only_asks")


def for_editors(view: View) -> View:
    """Even GET needs an editor: the page is a form and nothing more."""
    return _marked(view, "for_editors")


def for_admins(view: View) -> View:
    """Every method needs an admin."""
    return _marked(view, "for_admins")


def for_watchers(view: View) -> View:
    """A watcher's token opens it too. The view must check that it is for that live cluster."""
    return _marked(view, "for_watchers")


def personal(view: View) -> View:
    """A page about the user's own account, which needs a sign-in and no team."""
    return _marked(view, "personal")


def is_personal(view: object) -> bool:
    return getattr(view, "access", None) == "personal"


def refusal(
    member: Membership, method: str | None, view: object, token: Token | None = None
) -> str | None:
    """Why the member may not do this, or None if they may."""
    marker = getattr(view, "access", None)
    writes = method not in SAFE_METHODS and marker != "only_asks"
    you_are = f"Your role in {member.team} is {member.role}"
    if marker == "for_admins" and not member.can_administer:
        return f"{you_are}, and this needs an admin."
    if (
        marker == "for_editors" or (writes and marker != "open_to_viewers")
    ) and not member.can_edit:
        return f"{you_are}, and this needs an editor. An admin of the team can change your role."
    if token and token.scope == Token.Scope.WATCH and marker != "for_watchers":
        return "This token is a watcher's, and can only add to its live cluster's history."
    if writes and token and token.scope == Token.Scope.READ:
        return "This token is read-only."
    return None


def _marked(view: View, marker: str) -> View:
    view.access = marker  # type: ignore[attr-defined]
    return view
