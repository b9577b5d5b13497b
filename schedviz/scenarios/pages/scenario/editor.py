"""The editor: a revision as YAML, checked as it is typed, and run as a new revision."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schedviz import allowance
from schedviz.accounts.access import for_editors
from schedviz.accounts.teams import acting_member
from schedviz.analysis.comparison.inputs import input_changes
from schedviz.analysis.editing.draft import MOST_OBJECTS, Draft, Edit
from schedviz.analysis.editing.problems import UNCHECKED, EditorText
from schedviz.clusters.catalogs import catalog_of, with_catalog
from schedviz.clusters.views import cluster_or_404
from schedviz.inputs.parsing.outline import outlines
from schedviz.inputs.release_choice import on_release
from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import PASTED, MovedOnError, edit_name, store_edit
from schedviz.scenarios.models import Revision, Run
from schedviz.scenarios.pages.lookups import run_or_404
from schedviz.scenarios.pages.scenario.forms import ReleaseForm
from schedviz.scenarios.what_if import nearest_run
from schedviz.simulation.dry_run import prepare
from schedviz.words import listed, printable

_FINDINGS = "scenarios/editor/findings.html"
_MOST_CHANGES = 30
_MOST_IN_ADDRESS = 10


@for_editors
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, run_id: UUID) -> HttpResponse:
    """A POST runs the text, unless `?do=` is `check`, `findings` (the same, alone) or `open`."""
    run = run_or_404(request, run_id)
    base = run.revision
    given = request.POST if request.method == "POST" else request.GET
    opened = list(dict.fromkeys(given.getlist("open")))[:MOST_OBJECTS]
    catalog = catalog_of(acting_member(request).team)
    draft = Draft(
        base.cluster.browse(), base.load_additions(), opened, catalog.load() if catalog else None
    )
    newest = _newest_run(request, base)
    form = ReleaseForm(request.POST, inherits=base.choice)
    context: dict[str, Any] = {
        "form": form,
        "run": run,
        "draft": draft,
        "opened": [title for title in opened if title in draft.shown],
        "newest": newest,
        "latest": newest.revision.number,
        "most_objects": MOST_OBJECTS,
    }
    if request.method != "POST" or "text" not in given:
        line = _line_of(draft, opened[0], given.get("field", "")) if opened else 1
        return _page(request, context | {"text": draft.text, "line": line})
    text = given["text"].replace("\r\n", "\n")
    action = request.GET.get("do", "run")
    said = given.get("latest", "")[:9]
    latest = int(said) if said.isdecimal() else base.number
    context |= {"text": text, "latest": latest}
    if action == "open":
        return _page(request, context | _with_another(draft, text, given.get("name", ""), opened))
    result = _edited(draft, EditorText(edit_name(base), text), form)
    context |= {
        "problems": result.problems,
        "changes": result.changes[:_MOST_CHANGES],
        "more_changes": len(result.changes[_MOST_CHANGES:]),
        "is_sound": result.additions is not None,
        "line": next((each.line for each in result.problems), 1),
    }
    if action == "findings":
        return render(request, _FINDINGS, context)
    if action == "check" or result.additions is None:
        return _page(request, context, 200 if action == "check" else 400)
    try:
        return redirect(store_edit(base, acting_member(request), text, result, latest))
    except MovedOnError:
        newest = _newest_run(request, base)
        theirs, _ = input_changes(base.load(), newest.revision.load())
        context |= {"newest": newest, "latest": newest.revision.number, "theirs": theirs[:10]}
        return _page(request, context | {"has_moved_on": True}, 409)


@for_editors
@require_safe
def of_cluster(request: HttpRequest, cluster_id: UUID) -> HttpResponse:
    run = nearest_run(cluster_or_404(request, cluster_id), Run.objects.all())
    if not run:
        raise Http404
    return redirect(reverse("edit", args=[run.pk], query=request.GET))


@require_POST
def check_pasted(request: HttpRequest) -> HttpResponse:
    """Names are looked up only if the text is `alone`: files or a cluster may supply the rest."""
    text = EditorText(PASTED, request.POST.get("text", ""), request.POST.get("namespace", "")[:63])
    bundle, problems = text.read()
    if bundle and "alone" in request.POST:
        try:
            bundle = on_release(bundle, *ReleaseForm(request.POST).chosen())
            whole = with_catalog(bundle, catalog_of(acting_member(request).team))
            if not allowance.if_enough(prepare, whole):
                problems.insert(0, UNCHECKED)
        except InputError as error:
            problems.insert(0, text.of_error(error))
    return render(request, _FINDINGS, {"problems": problems})


def _edited(draft: Draft, text: EditorText, form: ReleaseForm) -> Edit:
    try:
        return draft.edited(text, *form.chosen())
    except InputError as error:
        return Edit([text.of_error(error)])


def _page(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    # If the session has ended, signing in leads to the form's address, where the draft is found.
    query = {"do": "run", "open": context["opened"][:_MOST_IN_ADDRESS]}
    address = f"{request.path}?{urlencode(query, doseq=True)}"
    return render(request, "scenarios/editor.html", context | {"address": address}, status=status)


def _newest_run(request: HttpRequest, base: Revision) -> Run:
    runs = Run.objects.of(acting_member(request).team).filter(revision__scenario=base.scenario_id)
    return runs.latest("revision__number", "created_at")


def _line_of(draft: Draft, title: str, field: str) -> int:
    documents = dict(zip(draft.shown, outlines(draft.text), strict=True))
    return documents[title].locate(field[:600]).first if title in documents else 1


def _with_another(draft: Draft, text: str, name: str, opened: list[str]) -> dict[str, Any]:
    """`name` is any words of an object's title, such as `deployment web`."""
    name = printable(name[:300]).strip()
    words = name.lower().replace("/", " ").split()
    found = [title for title in draft.objects if all(word in title.lower() for word in words)]
    exact = [t for t in found if t.lower().replace("/", " ").split()[-len(words) :] == words]
    found = exact or found
    if not words or not found:
        return {"name": name, "not_opened": f"No object is named “{name}”."}
    if len(found) > 1:
        return {"name": name, "not_opened": f"Which one? It could be {listed(found, 5)}."}
    title = found[0]
    if title in draft.shown:
        return {"name": name, "not_opened": f"{title} has been opened already."}
    before = f"{text.rstrip()}\n---\n" if text.strip() else ""
    line = before.count("\n") + 1
    return {"text": before + draft.document(title), "opened": [*opened, title], "line": line}
