"""What holds for every route: pages, errors, limits and idempotency keys."""

from datetime import timedelta

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.test import Client

from schedviz.api.models import Receipt
from schedviz.scenarios.models import Run, Scenario
from tests.builders import as_yaml, node, pod
from tests.web.cast import api_of

NOWHERE = "00000000-0000-4000-8000-000000000000"
SMALL = as_yaml(node("a"), pod("large", 9))


def upload(api, key, text=SMALL, path="scenarios/", **fields):
    file = SimpleUploadedFile("input.yaml", text.encode())
    return api.post(f"/api/v1/{path}", {"file": file, **fields}, headers={"Idempotency-Key": key})


def test_following_next_gives_each_row_once(me, api, queued):
    ids = [str(queued(SMALL).pk) for _ in range(5)]
    url, found = "/api/v1/runs/?status=Queued&pageSize=2", []
    while url:
        page = api.get(url).json()
        url, found = page["next"], found + [each["id"] for each in page["results"]]
    assert (found, page["count"]) == (ids[::-1], 5)


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code", "words"),
    [
        ("GET", "runs/?statsu=Queued", "", 400, "BadRequest", "did you mean status?"),
        ("GET", "runs/?status=Done", "", 400, "BadRequest", "status: "),
        ("GET", "runs/?pageSize=1001", "", 400, "BadRequest", "1000"),
        ("GET", "runs/?page=0", "", 400, "BadRequest", "page: "),
        ("GET", "scenarios/?q=%00", "", 400, "BadRequest", "q: "),
        ("GET", "runs/?page=2", "", 404, "NotFound", "past the end"),
        ("GET", f"runs/{NOWHERE}/", "", 404, "NotFound", "No run has this id"),
        ("GET", "runs", "", 404, "NotFound", "end in a slash"),
        ("PUT", "runs/", "", 405, "MethodNotAllowed", "PUT"),
        ("POST", "reviews/", "{", 400, "BadRequest", "JSON"),
        ("POST", "reviews/", "[]", 400, "BadRequest", "Expected a dictionary"),
        ("POST", "reviews/", '{"run": 5}', 400, "BadRequest", "run: This must be text"),
        ("POST", "reviews/", '{"reviewers": [true]}', 400, "BadRequest", "must be text"),
        ("POST", "reviews/", "null", 400, "BadRequest", "No data"),
        ("POST", "reviews/", "[" * 100_000, 400, "BadRequest", "nested too deeply"),
        ("POST", "reviews/", " " * (2**20 + 1), 413, "RequestEntityTooLarge", "1 MB"),
        ("POST", "scenarios/", "{}", 415, "UnsupportedMediaType", "application/json"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_errors_have_one_shape(api, method, path, body, status, code, words):
    response = api.generic(method, f"/api/v1/{path}", body, "application/json")
    problem = response.json()
    assert (response.status_code, problem.pop("code")) == (status, code)
    assert words in problem.pop("detail")
    assert problem.keys() <= {"field"}


def test_so_do_those_that_no_view_answers(api, viewer, monkeypatch):
    assert Client().get("/api/v1/runs/").json()["code"] == "Unauthorized"
    assert api_of(viewer).post("/api/v1/reviews/").json()["code"] == "Forbidden"
    assert api.get("/api/v1/runs/", headers={"Host": "other.test"}).json()["code"] == "BadRequest"
    monkeypatch.setattr("schedviz.api.endpoint.Endpoint.runs", lambda view: 1 / 0)
    api.raise_request_exception = False
    response = api.get("/api/v1/runs/")
    assert (response.status_code, response.json()["code"]) == (500, "InternalError")


def test_a_name_that_cannot_be_stored_is_not_found(me, finished):
    run = finished(SMALL)
    for path in ("nodes/a%00/", "pods/%00/large/"):
        me.get(f"clusters/{run.revision.cluster_id}/{path}", 404)
    assert "No decision" in me.get(f"runs/{run.pk}/decisions/{10**30}/", 404)["detail"]


def test_rates_are_limited_for_each_member(api, member, editor, settings):
    caches["api"].clear()
    settings.API_REQUESTS, settings.API_WRITES = 5, 2
    writes = [api.post("/api/v1/inbox/read/") for _ in range(3)]
    assert [each.status_code for each in writes] == [204, 204, 429]
    assert writes[-1].json()["code"] == "TooManyRequests"
    assert 0 < int(writes[-1]["Retry-After"]) <= 60
    reads = [api_of(member).get("/api/v1/me/").status_code for _ in range(3)]
    assert reads == [200, 200, 429]
    assert api_of(editor).get("/api/v1/me/").status_code == 200


def test_a_repeat_with_the_same_key_makes_nothing(api):
    first, second = upload(api, "k"), upload(api, "k")
    assert (second.status_code, second.json()) == (201, first.json())
    assert (first.get("Idempotent-Replayed"), second["Idempotent-Replayed"]) == (None, "true")
    assert Run.objects.count() == 1


def test_a_repeated_revision_is_not_taken_for_a_conflict(api):
    path = f"scenarios/{upload(api, 'a').json()['id']}/revisions/"
    assert [upload(api, "b", path=path, base=1).json()["revision"] for _ in "12"] == [2, 2]
    assert upload(api, "c", path=path, base=1).json()["code"] == "MovedOn"


def test_every_route_that_creates_takes_a_key(me, api, finished):
    run = finished(SMALL)
    review = me.post("reviews/", run=str(finished(SMALL).pk))["id"]
    thread = me.post(f"reviews/{review}/threads/", body="Why?")["id"]
    requests = {
        f"runs/{run.pk}/again/": {},
        f"runs/{run.pk}/sweep/": {},
        f"runs/{run.pk}/capacity/": {"like": "a"},
        f"runs/{run.pk}/links/": {},
        f"clusters/{run.revision.cluster_id}/what-if/": {"step": {"cordon": {"nodes": ["a"]}}},
        "reviews/": {"run": str(run.pk)},
        "live/": {"name": "prod"},
        "live/prod/tokens/": {},
        f"reviews/{review}/threads/": {"body": "And?"},
        f"threads/{thread}/comments/": {"body": "Because."},
    }
    for path, body in requests.items():
        first, second = (
            api.post(f"/api/v1/{path}", body, "application/json", headers={"Idempotency-Key": path})
            for _ in "12"
        )
        assert (first.status_code, first.json()["id"]) == (201, second.json()["id"]), path
    assert len(me.get(f"threads/{thread}/")["comments"]) == 2
    for path, operations in me.get("schema/")["paths"].items():
        if "201" in (post := operations.get("post", {})).get("responses", ()):
            assert "Idempotency-Key" in [each["name"] for each in post["parameters"]], path


@pytest.mark.parametrize("change", [{"text": as_yaml(node("b"))}, {"name": "Other"}])
def test_a_key_cannot_serve_another_request(api, change):
    upload(api, "k")
    response = upload(api, "k", **change)
    assert (response.status_code, response.json()["code"]) == (409, "KeyReused")


def test_a_refused_request_does_not_use_up_its_key(me, api, finished):
    assert upload(api, "k", "kind: [").status_code == 400
    run = str(finished(SMALL).pk)
    body, headers = {"run": run, "baseline": run}, {"Idempotency-Key": "k"}
    assert api.post("/api/v1/reviews/", body, headers=headers).status_code == 400
    assert upload(api, "k").status_code == 201
    assert upload(api, "k" * 256).json()["field"] == "Idempotency-Key"


def test_a_key_is_one_members_for_a_day(api, editor):
    ids = [upload(client, "k").json()["id"] for client in (api, api_of(editor))]
    Receipt.objects.update(created_at=F("created_at") - timedelta(hours=24))
    assert len({*ids, upload(api, "k").json()["id"]}) == 3
    assert Receipt.objects.count() == 1


def test_a_repeat_does_not_bring_back_what_was_deleted(api):
    api.delete(f"/api/v1/scenarios/{upload(api, 'k').json()['id']}/")
    assert "has been deleted" in upload(api, "k").json()["detail"]
    assert not Scenario.objects.exists()
