"""Puts a review's threads on the pages of what they are about. A share link shows none of this."""

from collections import Counter
from typing import Any

from django import template
from django.db.models import Q
from django.template import Context
from django.utils.safestring import SafeString

from schedviz.accounts import unsent_text
from schedviz.accounts.models import Membership, Team, User
from schedviz.reviews import inbox
from schedviz.reviews.loaded_threads import load_threads
from schedviz.reviews.markup import as_html
from schedviz.reviews.models import Anchor, Review, Thread
from schedviz.scenarios.models import Decision, Run, Study
from schedviz.scenarios.upgrades import scenarios_playing

register = template.Library()

_MOST_THREADS = 50
_MOST_REVIEWS = 3


def _member(context: Context) -> Membership | None:
    """None in an export, and for the holder of a share link."""
    request = context.get("request")
    is_outside = request is None or getattr(request, "share", None) or context.get("layout")
    return None if is_outside else context.get("member")


def _passed_on(context: Context) -> dict[str, Any]:
    return {name: context.get(name) for name in ("request", "member", "csrf_token")}


@register.simple_tag(takes_context=True)
def review_of(context: Context, run: Run) -> Review | None:
    """The open review that has had this run, or else the last closed one."""
    reviews = Review.objects.filter(runs=run).order_by("-is_open", "-created_at")
    return reviews.first() if _member(context) else None


@register.simple_tag
def reviews_near(study: Study, title: str) -> dict[str, Any]:
    """The open review of this rehearsal, or else those of other rehearsals of the same upgrade."""
    reviews = Review.objects.filter(is_open=True).order_by("-updated_at")
    if own := reviews.filter(run__revision__rehearsal__study=study).first():
        return {"own": own}
    scenarios = scenarios_playing(study.revision.cluster, title)
    return {"others": reviews.filter(scenario__in=scenarios)[:_MOST_REVIEWS]}


@register.inclusion_tag("reviews/discussion.html", takes_context=True)
def discussion(
    context: Context,
    run: Run,
    decision: Decision | None = None,
    node: str = "",
    phase: str = "",
    plugin: str = "",
) -> dict[str, Any]:
    """The threads on a run, a decision, a node or a cell, and a form to start one."""
    if decision and decision.pk is None:  # That of a running pod, which is not stored.
        return {}
    review = review_of(context, run)
    if not review:
        return {}
    here = Anchor.objects.filter(run=run)
    if decision and plugin:
        here = here.filter(decision=decision.index, node=node, has_cell=True)
        here = here.filter(thread__plugin=plugin, thread__phase=phase)
    elif node:
        of_decision = Q(decision=decision.index) if decision else Q(decision__isnull=False)
        here = here.filter(Q(decision=None) | of_decision, node=node)
    elif decision:
        here = here.filter(decision=decision.index)
    threads = Thread.objects.filter(pk__in=here.values("thread")[:_MOST_THREADS])
    place = {"run": run.pk, "node": node, "plugin": plugin, "phase": phase}
    about = "this cell" if plugin else node or ("this decision" if decision else "this run")
    return _passed_on(context) | {
        "review": review,
        "threads": load_threads(threads, run.pk),
        "place": place | {"decision": decision.index if decision else ""},
        "about": about,
        "is_aside": bool(decision and node),
        "is_cell": bool(plugin),
    }


@register.inclusion_tag("reviews/discussion.html", takes_context=True)
def node_discussion(context: Context, cluster: Any, node: str) -> dict[str, Any]:
    """The open threads on a node, from every open review of its cluster."""
    threads = Thread.objects.filter(
        review__run__revision__cluster=cluster, review__is_open=True, node=node, is_resolved=False
    )
    found = (
        load_threads(threads.filter(pk__in=threads.values("pk")[:_MOST_THREADS]))
        if _member(context)
        else []
    )
    return _passed_on(context) | {"threads": found}


@register.simple_tag(takes_context=True)
def discussed(context: Context, run: Run, decision: Decision) -> Counter[str]:
    """How many open threads a decision has on each "NODE" and "NODE phase PLUGIN"."""
    if decision.pk is None or not _member(context):
        return Counter()
    here = Anchor.objects.filter(Q(decision=decision.index) | Q(decision=None), run=run)
    rows = here.filter(thread__is_resolved=False).exclude(node="")
    places = rows.values_list("node", "has_cell", "thread__phase", "thread__plugin")
    return Counter(
        f"{n} {phase} {plugin}" if is_cell else n for n, is_cell, phase, plugin in places
    )


@register.simple_tag
def thread_count(counts: Counter[str], *place: str) -> int:
    return counts[" ".join(place)]


@register.simple_tag
def discussed_among(counts: Counter[str], nodes: list[str]) -> list[tuple[str, int]]:
    """Those of a row's alike nodes that have open threads, on the node or on any of its cells."""
    by_node = Counter(place.partition(" ")[0] for place in counts.elements())
    return [(node, by_node[node]) for node in nodes if node in by_node]


@register.simple_tag(takes_context=True)
def unread_count(context: Context) -> int:
    member = _member(context)
    return inbox.notifications_of(member).filter(is_read=False).count() if member else 0


@register.simple_tag(takes_context=True)
def other_teams(context: Context) -> list[tuple[Team, int]]:
    """The user's other teams, each with the number of unread notifications there."""
    member = _member(context)
    if not member:
        return []
    teams = [team for team in context["my_teams"] if team != member.team]
    unread = inbox.unread_by_team(member.user) if teams else {}
    return [(team, unread.get(team.pk, 0)) for team in teams]


@register.simple_tag(takes_context=True)
def usernames(context: Context) -> list[str]:
    """Those who can be mentioned. They are read once for a request."""
    request = context["request"]
    member = context["member"]
    if not hasattr(request, "usernames"):
        users = User.objects.filter(memberships__team=member.team_id).order_by("username")
        request.usernames = list(users.values_list("username", flat=True))
    names: list[str] = request.usernames
    return names


@register.simple_tag(takes_context=True)
def markdown(context: Context, text: str) -> SafeString:
    return as_html(text, {name.lower() for name in usernames(context)})


@register.simple_tag
def draft_name(*parts: object) -> str:
    """Tells one form that takes text from all others, for drafts.js and for `unsent`."""
    return " ".join(map(str, parts))


@register.simple_tag(takes_context=True)
def unsent(context: Context, draft: str) -> str:
    return unsent_text.take(context["request"], draft)


@register.filter
def initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()


@register.filter
def with_full_stop(text: str) -> str:
    """Unlike `sentence`, it adds no capital, as the text may begin with a node's name."""
    return f"{text.removesuffix('.')}."
