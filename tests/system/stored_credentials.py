"""Plants credentials in a release's database, where that release would have stored them."""

import json
import sqlite3
import uuid
from contextlib import closing

import msgspec
import zstandard

URLS = ["https://me:hush-slash/x@e.invalid/s", "https://e.invalid/s?token=hush-query"]
_CONFIGURATION = {
    "kind": "KubeSchedulerConfiguration",
    "extenders": [{"urlPrefix": url, "filterVerb": "filter"} for url in URLS],
}
_MERGE = {
    "spec": {"volumes": [{"name": "v", "hostPath": {"path": "/hush-host-path"}}]},
    "status": {"conditions": [{"type": "Ready", "message": "hush-patch-condition"}]},
}
_STEPS = {"kind": "Scenario", "steps": [{"patch": {"kind": "Pod", "name": "p", "merge": _MERGE}}]}


def plant_credentials(path):
    """They go in copies of a cluster, a scenario and a run, so that all else must stay as it was."""
    with closing(sqlite3.connect(path)) as database, database:
        database.row_factory = sqlite3.Row
        database.execute("pragma secure_delete = off")

        def copy(table, **changes):
            row = dict(database.execute(f"select * from {table}").fetchone())
            row |= {key: change(row[key]) for key, change in changes.items()}
            columns = ", ".join(f'"{name}"' for name in row)
            marks = ", ".join("?" * len(row))
            database.execute(f"insert into {table} ({columns}) values ({marks})", [*row.values()])

        cluster, scenario = uuid.uuid4().hex, uuid.uuid4().hex
        notices = json.dumps([{"text": f"Extender1 at {url} is left out."} for url in URLS])
        copy("clusters_cluster", id=lambda _: cluster)
        copy("clusters_clusterblock", cluster_id=lambda _: cluster, content=_with_images)
        copy("scenarios_scenario", id=lambda _: scenario)
        copy(
            "scenarios_revision",
            id=lambda _: 999,
            scenario_id=lambda _: scenario,
            cluster_id=lambda _: cluster,
            additions=_with_instructions,
        )
        for name in ("kept", "deleted"):  # A deleted row stays in the file's free space.
            copy(
                "scenarios_run",
                id=lambda _: uuid.uuid4().hex,
                revision_id=lambda _: 999,
                notices=lambda _: notices,
                error=lambda _, name=name: "" if name == "kept" else "hush-deleted " * 1000,
            )
        database.execute("delete from scenarios_run where error like 'hush-deleted%'")


def _with_images(block):
    def planted(value):
        if isinstance(value, list):
            return [planted(item) for item in value]
        if not isinstance(value, dict):
            return value
        if "containers" in value:
            image = {"image": "me:hush-image/x@registry.example/app:1"}
            return value | {"containers": [each | image for each in value["containers"]]}
        return {key: planted(item) for key, item in value.items()}

    return _changed(block, planted)


def _with_instructions(block):
    entries = [[each, ["planted.yaml", 1]] for each in (_CONFIGURATION, _STEPS)]
    return _changed(block, lambda bundle: bundle | {"entries": entries})


def _changed(block, change):
    content = msgspec.msgpack.decode(zstandard.decompress(block[1:]))
    return block[:1] + zstandard.compress(msgspec.msgpack.encode(change(content)))
