from datetime import timedelta

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from schedviz.accounts import links
from schedviz.accounts.models import Token, User
from schedviz.accounts.tokens import issue_token
from schedviz.scenarios.execution import execute_run
from schedviz.scenarios.intake import Upload, create_scenario
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import start_study
from tests.builders import bundle_of, node
from tests.web.cast import api_of, browser_of

PUBLIC = {"healthz", "sign-in/", "sign-in/<str:key>/"}


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        elif route not in PUBLIC:
            yield route


def path_for(route, run):
    study = start_study(run.revision, Study.Kind.SWEEP)
    return "/" + (
        route.replace("<uuid:run_id>", str(run.pk))
        .replace("<uuid:other_id>", str(run.pk))
        .replace("<uuid:study_id>", str(study.pk))
        .replace("nodes/<str:name>", "nodes/node-a1")
        .replace("<str:kind>/<str:namespace>/<str:name>", "Deployment/shop/worker")
        .replace("<uuid:scenario_id>", str(run.revision.scenario_id))
        .replace("<uuid:cluster_id>", str(run.revision.cluster_id))
        .replace("<int:index>", "0")
        .replace("<str:kind>/<path:key>", "Node/node-a1")
        .replace("<str:namespace>/<str:name>", "shop/web-6d4f9c-k7b2w")
    )


@pytest.mark.parametrize("route", list(routes()))
def test_a_stranger_gets_nothing(route, finished, client):
    path = path_for(route, finished("18-gate.yaml"))
    for response in (
        client.get(path),
        client.post(path),
        client.get(path, headers={"Authorization": "Bearer x"}),
    ):
        if route.startswith("api/"):
            assert response.status_code == 401
        else:
            assert (response.status_code, response.url.partition("?")[0]) == (302, "/sign-in/")


@pytest.mark.parametrize("route", [route for route in routes() if "<uuid" in route])
def test_another_team_finds_nothing_where_the_owner_does(route, finished, member, outsider):
    path = path_for(route, run := finished("18-gate.yaml"))

    def statuses(who):
        client = Client(headers={"Authorization": f"Bearer {issue_token(who)}"})
        client.force_login(who.user)
        body = {"action": "drain", "node": "node-a1", "like": "node-a1"}
        body = {"pod": run.pending[0]} if route.endswith("/fixes/") else body
        return {client.get(path).status_code, client.post(path, body).status_code}

    assert statuses(outsider) <= {404, 405}
    assert statuses(member) & {200, 201, 302}


def test_another_teams_run_cannot_be_the_other_side_of_a_comparison(
    finished, browser, api, outsider
):
    ours, theirs = finished(), create_scenario(outsider, "Theirs", Upload(bundle_of(node("a"))))
    execute_run(theirs.pk)
    path = f"/runs/{ours.pk}/compare/"
    assert browser.get(f"{path}{theirs.pk}/").status_code == 404
    assert api.get(f"/api/v1{path}{theirs.pk}/").status_code == 404
    assert "Theirs" not in browser.get(path).text


def test_another_team_lists_nothing(finished, client, outsider):
    finished("01-pending.yaml", "Private name")
    client.force_login(outsider.user)
    assert "Private name" not in client.get("/").text + client.get("/scenarios/new/").text


def test_health_needs_no_sign_in(client):
    assert client.get("/healthz").status_code == 200


def test_a_session_is_no_token_and_a_token_no_session(browser, api):
    assert browser.get("/api/v1/schema/").status_code == 401
    assert api.get("/").status_code == 302


def test_a_token_is_stored_hashed_and_ends_with_its_user(member):
    secret = issue_token(member)
    client = Client(headers={"Authorization": f"Bearer {secret}"})
    assert secret not in str(list(Token.objects.values()))
    assert client.get("/api/v1/schema/").status_code == 200
    User.objects.update(is_active=False)
    assert client.get("/api/v1/schema/").status_code == 401


def test_a_link_signs_in_until_it_expires(client, member, monkeypatch):
    path = links.sign_in_path(member.user)
    assert client.get(path[:-3] + "/").status_code == 403
    assert "Scenarios" in client.get(path, follow=True).text
    monkeypatch.setattr(links, "LIFETIME", timedelta(seconds=-1))
    assert Client().get(path).status_code == 403


def test_a_user_with_a_password_signs_in_and_gets_a_team(client, db):
    user = User.objects.create_user("admin", password="correct")
    assert (
        "do not match" in client.post("/sign-in/", {"username": "admin", "password": "wrong"}).text
    )
    client.post("/sign-in/", {"username": "admin", "password": "correct"}, follow=True)
    assert user.memberships.count() == 1


def test_a_fragment_request_after_sign_out_reloads_the_page(client, db):
    assert client.get("/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_viewers_and_read_only_tokens_look_and_ask_but_change_nothing(finished, viewer, editor):
    run = finished()
    page, api = f"/runs/{run.pk}/", f"/api/v1/runs/{run.pk}/"
    assert browser_of(viewer).get(page).status_code == 200
    assert "needs an editor" in browser_of(viewer).post(f"{page}again/").text
    assert browser_of(editor).post(f"{page}again/").status_code == 302
    for client, cause in ((api_of(viewer), "an editor"), (api_of(editor, "read"), "read-only")):
        refused = client.post(f"{api}sweep/")
        assert (refused.status_code, cause in refused.json()["detail"]) == (403, True)
        assert client.post(f"{api}fixes/", {"pod": run.pending[0]}).status_code == 201
