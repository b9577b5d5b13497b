"""The compose file, and the steps that docs/deployment.md gives."""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import psycopg
import pytest
import requests

import schedviz
from schedviz.inputs.limits import MAX_BYTES
from tests.builders import EXAMPLES
from tests.operations.runs import HELD, SMALL, halfway, open_gate, report, submit, undisturbed
from tests.operations.stacks import (
    REQUIRED,
    ROOT,
    Deployed,
    Embedded,
    compose_config,
    compose_services,
)
from tests.system.archives import ARCHIVES, answer, opened, without_new_fields
from tests.system.processes import BIN, wait_for
from tests.system.storage import leaks, stored_in_postgres
from tests.system.stored_credentials import plant_credentials

GUIDE = (ROOT / "docs/deployment.md").read_text()


def documented(heading):
    section = GUIDE.partition(f"# {heading}\n")[2].partition("\n#")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def follow(stack, script):
    """Runs the guide's lines. What they would run in a container runs here, and the test starts and stops."""
    script = re.sub(r"docker compose exec (-T postgres|web) ", "", script)
    script = re.sub(r"docker compose (stop|up)[ a-z-]*|.*schedviz serve", "true ", script)
    if isinstance(stack, Deployed):
        server = psycopg.conninfo.conninfo_to_dict(stack.server)
        script = script.replace("-U schedviz", "-U {user} -h {host} -p {port}".format(**server))
        script = re.sub(r"(?<= )schedviz(?=[ '])", stack.name, script)
        script = re.sub(r"restored|replaced", rf"{stack.name}_\g<0>", script)
    environment = stack.environment | {"PATH": f"{BIN}:{stack.environment['PATH']}"}
    done = subprocess.run(
        ["sh", "-ec", script], env=environment, cwd=stack.folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("missing", REQUIRED)
def test_compose_has_no_default_secret(missing):
    refused = compose_config(**REQUIRED | {missing: ""})
    assert refused.returncode != 0
    assert f"{missing} is missing a value: set it in .env" in refused.stderr


def test_compose_publishes_only_the_web_server_and_keeps_the_released_volume():
    services = compose_services()
    ports = {name: each["ports"] for name, each in services.items() if "ports" in each}
    assert [(name, port["host_ip"]) for name, [port] in ports.items()] == [("web", "127.0.0.1")]
    assert [name for name, each in services.items() if "healthcheck" not in each] == ["migrate"]
    [volume], image = services["postgres"]["volumes"], services["postgres"]["image"]
    assert (volume["source"], image) == ("postgres", "postgres:17")  # Another would not read it.


def test_the_image_serves_as_compose_does_and_not_as_root():
    image, web = (ROOT / "Dockerfile").read_text(), compose_services()["web"]["command"]
    assert json.loads(image.rpartition("CMD ")[2]) == web
    assert f"--max-request-body-size={MAX_BYTES + 2**24}" in web
    assert re.findall(r"^USER (.*)", image, re.MULTILINE) == ["10001"]


@pytest.mark.only([Deployed])
def test_the_first_admin_signs_in_and_reads_a_real_workers_evidence(stack):
    link = follow(stack, documented("Docker Compose")[0]).strip()
    assert (stack.folder / ".env").stat().st_mode & 0o777 == 0o600
    browser, run = requests.Session(), submit(stack, SMALL)
    assert json.loads(report(stack, run)) == schedviz.explain(EXAMPLES / "03-preemption.yaml")
    home = browser.get(link.replace("http://127.0.0.1:8000", stack.url))
    assert "unsafe" not in home.headers["Content-Security-Policy"]
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    page = stack.client.get(run).json()["page"]
    evidence = browser.get(f"{page}decisions/0/?node=worker-3&filter=NodeResourcesFit")
    assert "the node has 1 free of 4" in evidence.text
    assert stack.sql("select role from accounts_membership") == [("admin",)]
    assert list((stack.folder / "data").glob("*.sqlite3")) == []


@pytest.mark.only([Deployed])
def test_health_checks_pass_and_can_fail(stack):
    services = ("web", "worker", "sweeper", "follower")
    stack.launch("follower", stack.services["follower"]["command"])
    wait_for(lambda: all(map(stack.is_healthy, services)), pause=0.5)
    stack.kill("worker", "sweeper", "follower", "redis")
    subprocess.run(["touch", "-t", "202001010000", *stack.folder.glob("data/*-alive")], check=True)
    assert not any(map(stack.is_healthy, services))


@pytest.mark.only([Deployed])
def test_behind_an_https_proxy_djangos_deployment_checks_are_clean(stack):
    stack.kill("web")
    stack.configure(SCHEDVIZ_PUBLIC_URL="https://schedviz.example.com", SCHEDVIZ_PROXY="127.0.0.1")
    checked = stack.run("python", ROOT / "manage.py", "check", "--deploy")
    assert (checked.stderr, "no issues" in checked.stdout) == ("", True)
    stack.launch("web", stack.services["web"]["command"])
    wait_for(lambda: stack.is_healthy("web"), pause=0.5)
    page = requests.get(f"{stack.url}/sign-in/", headers={"Host": "schedviz.example.com"})
    stack.kill("web")
    assert page.headers["Strict-Transport-Security"] == "max-age=15552000"


def test_a_backup_taken_during_a_run_is_restored_and_the_run_finishes(stack):
    kept = submit(stack, SMALL)
    expected = report(stack, kept)
    run, _ = halfway(stack)
    back_up, restore = documented("SQLite" if isinstance(stack, Embedded) else "PostgreSQL")
    follow(stack, back_up)
    later = submit(stack, SMALL)
    stack.kill_everything()
    open_gate(stack)
    follow(stack, restore)
    if isinstance(stack, Embedded):
        shutil.rmtree(stack.folder / "data")
        (stack.folder / "restored").rename(stack.folder / "data")
    else:
        stack.administer(f"drop database {stack.name}_replaced")
        stack.let_time_pass()
    stack.start()
    assert (report(stack, kept), report(stack, run)) == (expected, undisturbed(stack, HELD))
    assert stack.client.get(later).status_code == 404


def test_pruning_beside_a_running_server_spares_an_open_review(stack):
    def again(run):
        scenario = stack.client.get(run).json()["scenario"]
        url = f"{stack.url}/api/v1/scenarios/{scenario}/revisions/"
        stack.client.post(url, files={"file": SMALL}).raise_for_status()

    old, reviewed = submit(stack, SMALL), submit(stack, SMALL)
    expected = report(stack, reviewed)
    review = {"run": stack.client.get(reviewed).json()["id"]}
    stack.client.post(f"{stack.url}/api/v1/reviews/", json=review).raise_for_status()
    again(old), again(reviewed)
    wait_for(lambda: not stack.sql("select 1 from scenarios_run where finished_at is null"))
    stack.sql("update scenarios_run set finished_at = '2020-01-01 00:00:00'")
    assert re.fullmatch(r"Deleted \d+ old runs?\.\n", follow(stack, documented("Pruning")[0]))
    assert (stack.client.get(old).status_code, report(stack, reviewed)) == (404, expected)


@pytest.fixture
def fresh(tmp_path):
    stack = Deployed(tmp_path)
    yield stack
    stack.close()


def copy_to_postgres(stack, path):
    """As the release that wrote this SQLite file would have stored it there."""
    with closing(sqlite3.connect(path)) as source:
        applied = source.execute("select app, name from django_migrations order by id")
        stack.python(
            "import django; django.setup()\n"
            "from django.db import connection\n"
            "from django.db.migrations.executor import MigrationExecutor\n"
            f"MigrationExecutor(connection).migrate({list(dict(applied).items())})"
        )
        tables = [
            name
            for (name,) in source.execute("select name from sqlite_master where type = 'table'")
        ]
        with psycopg.connect(stack.database_url) as target:
            for table in filter(
                re.compile("accounts|clusters|scenarios|reviews|sharing").match, tables
            ):
                rows = source.execute(f"select * from {table}")
                columns = ", ".join(f'"{each[0]}"' for each in rows.description)
                with target.cursor().copy(f"copy {table} ({columns}) from stdin") as copy:
                    for row in rows:
                        copy.write_row(row)
            for (name,) in target.execute("select sequencename from pg_sequences").fetchall():
                target.execute(f"select setval('{name}', 1000000)")


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.stem)
def test_a_releases_postgres_database_is_upgraded_with_a_run_unfinished(fresh, archive):
    reports, answers = opened(archive, fresh.folder)
    plant_credentials(fresh.folder / "db.sqlite3")
    copy_to_postgres(fresh, fresh.folder / "db.sqlite3")
    assert len(leaks(stored_in_postgres(fresh.database_url))) >= 3
    # One that no other answer quotes, since it will end at another time.
    unfinished = min(run for run in reports if run not in json.dumps(answers))
    fresh.sql(f"update scenarios_run set status = 'Running' where id = '{unfinished}'")
    fresh.sql("update scenarios_run set heartbeat_at = '2020-01-01'")
    fresh.start()
    assert leaks(stored_in_postgres(fresh.database_url)) == {}
    for path, then in answers.items():
        assert without_new_fields(answer(fresh.client, fresh.url, path), then) == then
    for run, then in reports.items():
        now = json.loads(report(fresh, f"{fresh.url}/api/v1/runs/{run}/"))
        if run == unfinished:  # This release has run it again, and words its answers anew.
            assert now["summary"] == then["summary"]
        else:
            assert without_new_fields(now, then) == then
