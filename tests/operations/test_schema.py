"""schemathesis on every route, with real objects behind the ids so that it gets past 404."""

import json
import shutil

import pytest

from tests.builders import EXAMPLES, as_yaml, node, observed, pod
from tests.live.alerts.receiver import webhook_receiver
from tests.operations.runs import ended, id_of, submit
from tests.operations.stacks import ROOT, Deployed
from tests.system.processes import wait_for

POD = "shop/checkout-2"


def furnished(stack):
    def post(path, **body):
        response = stack.client.post(f"{stack.url}/api/v1/{path}", json=body)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    url = submit(stack, (EXAMPLES / "01-pending.yaml").read_text())
    run, path = ended(stack, url), f"runs/{id_of(url)}/"
    study = post(f"{path}fixes/", pod=POD)
    ended(stack, f"{stack.url}/api/v1/studies/{study}/")
    review = post("reviews/", run=run["id"])
    return {
        "run_id": run["id"],
        "other_id": run["id"],
        "scenario_id": run["scenario"],
        "cluster_id": run["cluster"],
        "study_id": study,
        "review_id": review,
        "thread_id": post(f"reviews/{review}/threads/", body="Why?", decision=0),
        "link_id": post(f"{path}links/"),
        "number": 1,
        "index": 0,
        "namespace": "shop",
        "name": "general-1",
        "kind": "Pod",
        "key": POD,
    }


def furnished_live(stack, receiver):
    url = f"{stack.url}/api/v1/live/prod/"
    dump = as_yaml(observed(node("a")), observed(pod("large", cpu=8)))
    stack.client.post(f"{url}dumps/", dump).raise_for_status()
    [episode] = wait_for(lambda: stack.client.get(f"{url}episodes/").json()["results"], pause=0.5)
    webhook = stack.client.post(f"{url}webhooks/", json={"url": receiver.prefix}).json()
    return {
        "live_name": "prod",
        "episode_id": episode["id"],
        "webhook_id": webhook["id"],
        "from": stack.client.get(url).json()["startsAt"],
    }


def schema_with(stack, ids):
    """Each required parameter is narrowed to one value. Made invalid, it gets a 400 or a 404."""
    schema = stack.client.get(f"{stack.url}/api/v1/schema/?format=json").json()
    for path, operations in schema["paths"].items():
        values = ids | {"name": "cart-1"} if "/pods/" in path else ids
        values = values | {"name": POD.partition("/")[2]} if "/workloads/" in path else values
        for operation in operations.values():
            for parameter in operation.get("parameters", ()):
                if parameter.get("required"):
                    parameter["schema"]["enum"] = [values[parameter["name"]]]
                    parameter.pop("example", None)  # It is of another cluster.
    return schema


@pytest.fixture
def receiver():
    with webhook_receiver() as started:
        yield started


@pytest.mark.only([Deployed])  # PostgreSQL refuses more than SQLite does.
def test_schemathesis_finds_nothing(shared_stack, receiver):
    stack = shared_stack
    stack.log.write_text("")
    limits = {"SCHEDVIZ_API_REQUESTS": "1000000", "SCHEDVIZ_API_WRITES": "1000000"}
    stack.start(SCHEDVIZ_ALLOWED_WEBHOOKS=receiver.prefix, **limits)
    stack.launch("follower", stack.services["follower"]["command"])
    ids = furnished(stack) | furnished_live(stack, receiver)
    (stack.folder / "schema.json").write_text(json.dumps(schema_with(stack, ids)))
    shutil.copy(ROOT / "schemathesis.toml", stack.folder)
    token = f"Authorization: {stack.client.headers['Authorization']}"
    options = ["--header", token, "--seed", "1", "--max-examples", "10", "--checks", "all"]
    # Deleting comes late, or the rest would find nothing to work on. Making a live cluster comes
    # last, or a name that is meant to be wrong in a path would be that of one.
    making = "POST /api/v1/live/"
    selections = [
        ("--exclude-method", "DELETE", "--exclude-name", making),
        ("--include-method", "DELETE"),
        ("--include-name", making),
    ]
    for selection in selections:
        done = stack.run("st", "run", "schema.json", "--url", stack.url, *options, *selection)
        assert done.returncode == 0, done.stdout
        print(done.stdout[-3000:])
    assert "Traceback" not in stack.log.read_text()
