"""Nobody gets in who does not belong: every route, method and fragment, as everyone."""

import re
from copy import deepcopy
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from schedviz.accounts.models import Membership, Team
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.sharing.links import share
from tests.builders import as_yaml, bundle_of, dumped, node, observed, pod, workload
from tests.web.cast import api_of, browser_of
from tests.web.jobs import execute_run
from tests.web.routes import ANYONE, DISCUSSED, ROUTES, SECRET, furnish

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
CLUSTER = [observed(node("a")), *dumped(workload("Deployment", "web"), "a"), pod("large", cpu=5)]
BOOKKEEPING = re.compile(r'"django_session"|"accounts_throttle"|SET "last_used_at"')


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"<\w+:", "<", str(each.pattern))
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


def path_for(route, ids):
    rule = ROUTES[route]
    ids = ids | (ids["of_upgrade"] if rule.of_upgrade else {}) | rule.ids
    return "/" + re.sub(r"<(\w+)>", lambda name: str(ids[name[1]]), route)


def attempt(client, method, path, body=None, fragment=None):
    """What came of one request, which is then undone."""
    cookies, writes = deepcopy(client.cookies), []

    def note_writes(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and not BOOKKEEPING.search(sql):
            writes.append(sql)
        return execute(sql, *rest)

    headers = {"HX-Request": "true", "HX-Target": fragment} if fragment else {}
    with transaction.atomic(), connection.execute_wrapper(note_writes):
        if method == "POST":
            response = client.post(path, body, headers=headers)
        else:
            response = client.generic(method, path, headers=headers)
        text = response.getvalue().decode(errors="replace")
        transaction.set_rollback(True)
    client.cookies = cookies
    return SimpleNamespace(response=response, status=response.status_code, text=text, writes=writes)


def is_refusal(found):
    to_sign_in = found.response.get("Location", "").startswith("/sign-in/?next=")
    return to_sign_in or found.status in (401, 403, 404, 405)


def fault(who, route, method, found):
    allowed = getattr(ROUTES[route], "get" if method in ("HEAD", "OPTIONS") else method.lower())
    belongs = who in ("admin", "editor", "viewer", "reader") or (who == "holder" and who in allowed)
    if not belongs and SECRET in found.text:
        return "saw the team's data"
    if who == "holder" and DISCUSSED in found.text:
        return "saw a comment"
    if found.writes and (who not in allowed or method in ("GET", "HEAD", "OPTIONS")):
        return f"wrote: {found.writes[0][:60]}"
    if method == "OPTIONS" or ANYONE in (ROUTES[route].get, ROUTES[route].post):
        return None
    if method in ("GET", "HEAD") and not allowed and not route.startswith("api/"):
        return None if found.status in (302, 401, 403, 404) else "was not led to a page"
    if is_refusal(found) == (who in allowed):
        return "was refused" if who in allowed else "was let in"
    if who == "outsider" and "_id>" in route and found.status not in (404, 405):
        return "was told that it exists"
    return None


@pytest.fixture
def ours(finished, member):
    Team.objects.filter(pk=member.team_id).update(name=SECRET)
    run = finished(as_yaml(*CLUSTER), SECRET)
    return SimpleNamespace(run=run, ids=furnish(run, member))


@pytest.fixture
def theirs(outsider):
    run = create_scenario(outsider, "Theirs", Upload(bundle_of(*CLUSTER)))
    execute_run(run.pk)
    return SimpleNamespace(run=run)


def test_the_table_has_every_route_and_fragment():
    assert set(routes()) == set(ROUTES), "say in tests/web/routes.py who may use it"
    templates = (settings.BASE_DIR / "templates").rglob("*.html")
    markup = "".join(each.read_text() for each in templates)
    targets = set(re.findall(r'hx-target="#([\w-]+)"', markup))
    targets |= set(re.findall(r'"search.html".* target="(\w+)"', markup))
    targets |= set(re.findall(r'id="([\w-]+)"[^>]* hx-(?:get|target="this")', markup))
    # These aim at another element.
    targets -= {"search", "map-settings", "map-find", "weights", "why-not"}
    assert targets <= {name for each in ROUTES.values() for name in each.fragments}


@pytest.fixture
def clients(who, ours, member, editor, viewer, outsider):
    """The clients with which `who` opens pages, and calls the API."""
    members = {"admin": member, "editor": editor, "viewer": viewer, "outsider": outsider}
    if who in members:
        return browser_of(members[who]), api_of(members[who])
    client = api_of(member, "read") if who == "reader" else Client()
    if who == "holder":
        client.get(share(ours.run, editor, 1))
    return client, client


def requests_to_try(rule, who):
    """Each method and fragment, unless it would only repeat GET's work or the admin's refusal."""
    for method in METHODS:
        is_unused = method not in ("GET", "POST") and not getattr(rule, method.lower(), None)
        is_a_repeat = (method == "HEAD" and who in rule.get) or (is_unused and who == "editor")
        if not is_a_repeat:
            yield method, None
    for fragment in rule.fragments:
        yield "GET", fragment
        yield "POST", fragment


@pytest.mark.parametrize(
    "who",
    [
        pytest.param("admin", marks=pytest.mark.slow),
        "outsider",
        pytest.param("holder", marks=pytest.mark.slow),
        # Python tells these from the admin. The queries are the same, or fewer.
        pytest.param("editor", marks=[pytest.mark.any_database, pytest.mark.slow]),
        pytest.param("viewer", marks=[pytest.mark.any_database, pytest.mark.slow]),
        pytest.param("reader", marks=[pytest.mark.any_database, pytest.mark.slow]),
        pytest.param("stranger", marks=[pytest.mark.any_database, pytest.mark.slow]),
    ],
)
def test_every_route_lets_in_those_whom_the_table_names(who, clients, ours, monkeypatch):
    monkeypatch.setattr("schedviz.scenarios.pages.scenario.views.add_examples", lambda member: None)
    pages, api = clients
    faults = []
    for route, rule in ROUTES.items():
        client = api if route.startswith(("api/v1/", "metrics")) else pages
        path = path_for(route, ours.ids)
        for method, fragment in requests_to_try(rule, who):
            found = attempt(client, method, path, rule.body, fragment)
            if problem := fault(who, route, method, found):
                faults.append(f"{method} /{route} {fragment or ''}: {problem} ({found.status})")
    assert not faults, "\n".join(faults)


def test_each_id_in_a_path_is_checked_and_not_only_the_first(ours, theirs, member, outsider):
    """Even for one who is an admin of both teams, since a page acts for one team at a time."""
    foreign = furnish(theirs.run, outsider)
    Membership.objects.create(team=outsider.team, user=member.user, role="admin")
    clients, tried = {False: browser_of(member), True: api_of(member)}, 0
    for route, rule in ROUTES.items():
        names = [name for name in re.findall(r"<(\w+_id)>", route) if name != "provider_id"]
        for name in names if len(names) > 1 else ():
            path = path_for(route, ours.ids | {name: foreign[name]})
            method = next(each for each in METHODS if getattr(rule, each.lower(), None))
            found = attempt(clients[route.startswith("api/v1/")], method, path, rule.body)
            assert (found.status, found.writes) == (404, []), (route, name)
            tried += 1
    assert tried >= 14


def test_ids_in_a_body_or_a_query_are_checked(ours, outsider, theirs):
    pages, api = browser_of(outsider), api_of(outsider)
    cluster, team = ours.ids["cluster_id"], ours.ids["team_id"]
    text = as_yaml(pod("p"))
    attempts = [
        (400, attempt(pages, "POST", "/scenarios/new/", {"cluster": cluster, "text": text})),
        (
            400,
            attempt(api, "POST", "/api/v1/scenarios/", {"cluster": cluster, "file": upload(text)}),
        ),
        (200, attempt(pages, "GET", f"/scenarios/new/?cluster={cluster}")),
        (404, attempt(pages, "POST", f"/scenarios/new/?team={team}", {"text": text})),
        (404, attempt(pages, "POST", f"/scenarios/examples/?team={team}")),
        (404, attempt(pages, "GET", f"/?team={team}")),
        (404, attempt(pages, "GET", "/?team=nonsense")),
        (200, attempt(pages, "GET", f"/runs/{theirs.run.pk}/compare/?team={team}")),
    ]
    run, own_run = ours.run.pk, theirs.run.pk
    attempts += [
        (400, attempt(api, "POST", "/api/v1/reviews/", {"run": run})),
        (400, attempt(api, "POST", "/api/v1/reviews/", {"run": own_run, "baseline": run})),
        (400, attempt(pages, "POST", f"/runs/{own_run}/review/", {"baseline": run})),
        (200, attempt(pages, "GET", f"/runs/{own_run}/review/?baseline={run}")),
        (200, attempt(api, "GET", f"/api/v1/reviews/?scenario={ours.ids['scenario_id']}")),
    ]
    own_review = open_review(outsider, theirs.run).pk
    foreign = {
        "threads/": {"run": run, "body": "Why?"},
        "reviewers/": {"reviewers": "member"},
    }
    for path, body in foreign.items():
        attempts.append((400, attempt(pages, "POST", f"/reviews/{own_review}/{path}", body)))
        attempts.append((400, attempt(api, "POST", f"/api/v1/reviews/{own_review}/{path}", body)))
    for status, found in attempts:
        assert (found.status, found.writes, SECRET in found.text) == (status, [], False), found.text
    own = {"cluster": theirs.run.revision.cluster_id, "file": upload(text)}
    assert attempt(api, "POST", "/api/v1/scenarios/", own).status == 201


def upload(text):
    return SimpleUploadedFile("more.yaml", text.encode())


def test_a_post_from_another_site_is_refused(ours, member):
    client = Client(enforce_csrf_checks=True)
    client.force_login(member.user)
    for route, rule in ROUTES.items():
        if rule.post and not route.startswith("api/v1/"):
            found = attempt(client, "POST", path_for(route, ours.ids), rule.body)
            assert (found.status, found.writes) == (403, []), route


def test_a_refusal_says_what_it_would_take(ours, viewer, editor):
    path = f"/runs/{ours.run.pk}/cancel/"
    assert "is viewer, and this needs an editor" in browser_of(viewer).post(path).text
    assert "needs an editor" in api_of(viewer).post(f"/api/v1{path}").json()["detail"]
    assert "needs an admin" in browser_of(editor).post(f"/teams/{editor.team_id}/rename/").text
