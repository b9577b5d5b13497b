"""schemathesis on every route, with real objects behind the ids so that it gets past 404."""

import json
import shutil

from tests.builders import EXAMPLES
from tests.operations.runs import ended, id_of, submit, with_settings
from tests.operations.stacks import ROOT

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
    return schema


@with_settings(SCHEDVIZ_API_REQUESTS="1000000", SCHEDVIZ_API_WRITES="1000000")
def test_schemathesis_finds_nothing(stack):
    (stack.folder / "schema.json").write_text(json.dumps(schema_with(stack, furnished(stack))))
    shutil.copy(ROOT / "schemathesis.toml", stack.folder)
    token = f"Authorization: {stack.client.headers['Authorization']}"
    options = ["--header", token, "--seed", "1", "--max-examples", "10", "--checks", "all"]
    # Deleting comes last, or the rest would find nothing to work on.
    for methods in ("--exclude-method", "--include-method"):
        done = stack.run(
            "st", "run", "schema.json", "--url", stack.url, *options, methods, "DELETE"
        )
        assert done.returncode == 0, done.stdout
        print(done.stdout[-3000:])
    assert "Traceback" not in stack.log.read_text()
