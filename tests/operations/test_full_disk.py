"""Disks that are really full: each is a small tmpfs, mounted on a temporary folder."""

import json
import os
import random
import re
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import requests

from tests.builders import node, observed, pod, require
from tests.operations.runs import SMALL, ended, report, submit, undisturbed
from tests.operations.stacks import Deployed, Embedded
from tests.system.processes import wait_for

READY = "database: ok\nmigrations: ok\nbroker: ok\n"
TEMPORARY = "The disk that holds the server's temporary files is full."


@contextmanager
def small_disk(mebibytes, owner=0):
    with tempfile.TemporaryDirectory() as folder:
        options = f"size={mebibytes}m,mode=700,uid={owner}"
        mount = ["mount", "-t", "tmpfs", "-o", options, "tmpfs", folder]
        is_mounted = shutil.which("mount") and subprocess.run(mount).returncode == 0
        require(is_mounted, "needs the right to mount a tmpfs")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    assert os.path.ismount(disk)
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as file:
        while True:
            file.write(bytes(2**16))
    assert shutil.disk_usage(disk).free == 0


def large_dump():
    """About 3 MB, much of which does not compress."""
    noise = random.Random(0)
    pods = (
        pod(f"p{n}", "1m", "1Mi", "a", {f"l{k}": noise.randbytes(30).hex() for k in range(250)})
        for n in range(160)
    )
    items = [observed(each) for each in (node("a"), *pods)]
    return json.dumps({"apiVersion": "v1", "kind": "List", "items": items})


def readiness(stack):
    response = requests.get(f"{stack.url}/readyz")
    return response.status_code, response.text


def upload(stack, content):
    return stack.client.post(f"{stack.url}/api/v1/scenarios/", files={"file": content})


def assert_names(disk, response):
    assert (response.status_code, disk in response.text.replace("&#x27;", "'")) == (507, True)


def fill_and_recover(stack, disk, worker, cause):
    """A run waits while the disk fills. Deleting a large scenario then makes room again."""
    small = undisturbed(stack, SMALL)
    large = ended(stack, submit(stack, large_dump()))
    assert large["status"] == "Succeeded"
    with stack.paused(worker):
        waiting = submit(stack, large_dump())
        # What the database does by itself in time. SQLite would get its log's room back.
        stack.sql("pragma wal_checkpoint(truncate)" if isinstance(stack, Embedded) else "vacuum")
        fill(disk)
    failed = ended(stack, waiting)
    assert (failed["status"], failed["error"][: len(cause)]) == ("Failed", cause)
    # More often than a process has connections to the embedded broker.
    assert {readiness(stack) for _ in range(16)} == {(503, f"{READY}disk: full\n")}

    refused = upload(stack, large_dump())
    assert_names(cause, refused)
    assert refused.json()["code"] == "InsufficientStorage"
    browser = stack.browser()  # Signing in stores a session.
    scenario = f"{stack.url}/scenarios/{large['scenario']}/"
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(scenario).text)
    form = {"csrfmiddlewaretoken": token[1]}
    assert_names(
        cause, browser.post(f"{stack.url}/scenarios/new/", form, files={"file": large_dump()})
    )

    fill(disk)  # Whatever filled it takes all the room that has come free since.
    assert browser.post(f"{scenario}delete/", form).url.startswith(f"{stack.url}/")
    assert browser.get(scenario).status_code == 404
    wait_for(lambda: readiness(stack) == (200, READY), 20, pause=0.5)
    assert report(stack, submit(stack, SMALL)) == small
    assert "Traceback" not in stack.log.read_text()


def test_the_data_folder_and_the_temporary_one(tmp_path):
    stack = Embedded(tmp_path)
    with small_disk(40) as data, small_disk(8) as temporary:
        shutil.move(tmp_path / "data" / "db.sqlite3", data)
        (tmp_path / "data").rmdir()
        (tmp_path / "data").symlink_to(data)
        stack.environment["TMPDIR"] = str(temporary)
        try:
            stack.start()
            [worker] = wait_for(stack.running["web"].children)
            fill_and_recover(stack, data, worker, "The disk that holds the server's data folder is")
            fill(temporary)
            assert_names(TEMPORARY, upload(stack, large_dump()))
            assert readiness(stack) == (503, f"{READY}disk: full\n")
            assert upload(stack, SMALL).status_code == 201
        finally:
            stack.close()
            print(stack.log.read_text()[-6000:])


@pytest.mark.only([Deployed])
def test_postgresql(stack):
    """Only uploads, their pods and temporary files are on the small disk, in a tablespace."""
    name = f"small_{uuid.uuid4().hex}"
    [(checkpointer,)] = stack.sql(
        "select pid from pg_stat_activity where backend_type = 'checkpointer'"
    )

    def move_to(tablespace):
        for table in ("clusters_clusterblock", "clusters_pod"):
            stack.sql(f"alter table {table} set tablespace {tablespace}")
            stack.sql(f"vacuum full {table}")
        stack.sql(f"alter database {stack.name} set temp_tablespaces = {tablespace}")
        stack.sql(
            "select pg_terminate_backend(pid, 5000) from pg_stat_activity where state = 'idle' "
            "and datname = current_database() and pid <> pg_backend_pid()"
        )

    with small_disk(40, psutil.Process(checkpointer).uids().real) as disk:
        stack.sql(f"create tablespace {name} location '{disk}'")
        try:
            move_to(name)
            fill_and_recover(stack, disk, stack.running["worker"], "The database server's disk is")
        finally:
            (disk / "filler").unlink(missing_ok=True)
            move_to("pg_default")
            stack.sql(f"drop tablespace {name}")
