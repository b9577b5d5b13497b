"""Every route works with what the reference fills in, and the ids that a reader would add."""

import json
import re
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator

from schedviz.api import examples
from schedviz.live.models import LiveCluster
from tests.live.feeding import Feed
from tests.web.cast import api_of
from tests.web.test_upgrades import work

WEBHOOK_URL = "http://127.0.0.1:9/hook"  # Nothing is sent, as no follower delivers.


class Reader:
    """Tries routes as the reference's page sends them. `known` has what the reader fills in."""

    def __init__(self, client):
        self.client = client
        self.known = {}
        self.tried = set()
        schema = SchemaGenerator().get_schema(public=True)
        self._components = schema["components"]["schemas"]
        self.routes = {
            f"{method.upper()} {path.removeprefix('/api/v1/')}": operation
            for path, operations in schema["paths"].items()
            for method, operation in operations.items()
        }

    def send(self, route, query=None, client=None, **known):
        method, path = route.split()
        known = self.known | known
        query = dict(query or {})
        for each in self.routes[route].get("parameters", ()):
            name = each["name"]
            if each.get("required"):
                value = each["example"] if "example" in each else known[name]
            else:
                value = each.get("example", each["schema"].get("default", ""))
            if each["in"] == "path":
                path = path.replace(f"{{{name}}}", str(value))
            elif value != "":
                query.setdefault(name, value)
        body = self._body(route, known)
        return (client or self.client).generic(method, f"/api/v1/{path}?{urlencode(query)}", *body)

    def made(self, route, query=None):
        response = self.send(route, query)
        assert response.status_code < 300, response.text
        self.tried.add(route)
        work()
        return response.json()

    def _body(self, route, known):
        if "requestBody" not in self.routes[route]:
            return ()
        [(content_type, content), *_] = self.routes[route]["requestBody"]["content"].items()
        if content_type == "multipart/form-data":
            return encode_multipart(BOUNDARY, self._form(route, content)), MULTIPART_CONTENT
        if content_type == "application/yaml":
            return content["example"], content_type
        text = json.dumps(content["example"])
        return re.sub(r'(?<=")[A-Z_]{4,}(?=")', lambda word: known[word[0]], text), content_type

    def _form(self, route, content):
        fields = self._components[content["schema"]["$ref"].rpartition("/")[2]]["properties"]
        # The page makes up a value for a field that has no example.
        assert not any(each["example"] for name, each in fields.items() if name != "file")
        text = examples.CATALOG if "catalog" in route else examples.CLUSTER
        return {"file": SimpleUploadedFile("example.yaml", text.encode())}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.mark.slow
@pytest.mark.any_database
def test_every_routes_example_works(member, editor, api, settings):
    settings.ALLOWED_WEBHOOKS = [WEBHOOK_URL]
    reader = Reader(api)
    known = reader.known
    known |= {"USERNAME": editor.user.username, "WEBHOOK_URL": WEBHOOK_URL}
    scenario = reader.made("POST scenarios/")
    known |= {"scenario_id": scenario["id"], "cluster_id": scenario["cluster"]}
    known |= dict.fromkeys(("run_id", "other_id", "RUN_ID"), scenario["run"]["id"])
    known["review_id"] = reader.made("POST reviews/")["id"]
    known["thread_id"] = reader.made("POST reviews/{review_id}/threads/")["id"]
    known["link_id"] = reader.made("POST runs/{run_id}/links/")["id"]
    sweep = {"study_id": reader.made("POST runs/{run_id}/sweep/")["id"]}
    fixes = {"study_id": reader.made("POST runs/{run_id}/fixes/")["id"]}
    known["study_id"] = reader.made("POST clusters/{cluster_id}/upgrade/")["id"]
    played = {"run_id": reader.made("POST studies/{study_id}/play/")["id"]}
    reader.made("PUT catalog/")
    reader.made("POST live/")
    reader.made("POST live/{live_name}/dumps/")
    known["STREAM"] = reader.made("POST live/{live_name}/dumps/", {"watch": True})["stream"]
    known["TIME"] = known["from"] = timezone.now().isoformat()
    Feed(member, LiveCluster.objects.get().name).follow()
    known["episode_id"] = reader.made("GET live/{live_name}/episodes/")["results"][0]["id"]
    known["webhook_id"] = reader.made("POST live/{live_name}/webhooks/")["id"]

    special = {
        "DELETE clusters/{cluster_id}/": {"query": {"force": True}},  # It asks before it deletes.
        "GET studies/{study_id}/risks/": sweep,
        "POST studies/{study_id}/fixes/": sweep,
        "POST studies/{study_id}/try/": fixes,
        "GET runs/{run_id}/rehearsal/": played,
        "POST reviews/{review_id}/verdicts/": {"client": api_of(editor)},
    }
    refused = {}
    for route in sorted(reader.routes.keys() - reader.tried):
        with undone():
            response = reader.send(route, **special.get(route, {}))
            if response.status_code >= 300:
                refused[route] = response.json()["detail"]
    assert not refused, json.dumps(refused, indent=1)
