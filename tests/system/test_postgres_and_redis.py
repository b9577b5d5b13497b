"""The commands of docker-compose.yml, on real servers."""

import json
import os
import shlex
import uuid
from pathlib import Path

import psycopg
import pytest
import requests
import yaml

import schedviz
from tests.builders import EXAMPLES, require
from tests.system.processes import Installation, report_when_done, wait_for

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


@pytest.fixture
def database_url():
    server = require(
        os.environ.get("TEST_POSTGRES_URL"), "set TEST_POSTGRES_URL to a PostgreSQL server"
    )
    name = f"schedviz_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"create database {name}")
        yield f"{server.rpartition('/')[0]}/{name}"
        admin.execute(f"drop database {name} with (force)")


def command(service):
    return shlex.split(SERVICES[service]["command"])


def test_a_scenario_goes_through_a_real_worker(tmp_path, database_url):
    deployed = Installation(
        tmp_path,
        DATABASE_URL=database_url,
        CELERY_BROKER_URL=require(
            os.environ.get("TEST_REDIS_URL"), "set TEST_REDIS_URL to a Redis server"
        ),
        DJANGO_SETTINGS_MODULE="schedviz.site.settings",
        SCHEDVIZ_SECRET_KEY=uuid.uuid4().hex,
    )
    assert deployed.run(*command("migrate")).returncode == 0
    web = (ROOT / "Dockerfile").read_text().rpartition("CMD ")[2]
    web = json.loads(web.replace("0.0.0.0:8000", deployed.url.removeprefix("http://")))
    example = EXAMPLES / "03-preemption.yaml"
    with (
        deployed.started(*web),
        deployed.started(*command("worker")),
        deployed.started(*command("sweeper")) as sweeper,
    ):
        wait_for(lambda: requests.get(f"{deployed.url}/healthz").ok)
        api, browser = deployed.api(), requests.Session()
        run = deployed.submit(api, example.read_bytes())
        assert report_when_done(api, run) == schedviz.explain(example)
        browser.get(deployed.run("schedviz", "link", "--url", deployed.url).stdout.strip())
        evidence = browser.get(
            f"{api.get(run).json()['page']}decisions/0/?node=worker-3&filter=NodeResourcesFit"
        )
        assert "the node has 1 free of 4" in evidence.text
        assert sweeper.poll() is None
    assert list((tmp_path / "data").glob("*.sqlite3")) == []
