"""`schedviz serve` on a data folder of its own, and a client that times it by the clock."""

import os
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click
import psutil
import psycopg
import requests

_SETTINGS = ("DATABASE_URL", "CELERY_", "DJANGO_", "SCHEDVIZ_")
_POLL_SECONDS = 0.05
_VISITS = 9
# `schedviz serve` adds the examples, and runs them, unless it finds an owner.
_MAKE_OWNER = """
from django.core.management import call_command
from schedviz.accounts.teams import ensure_owner
call_command("migrate", verbosity=0)
ensure_owner()
"""


class Page(NamedTuple):
    first_seconds: float
    seconds: float  # The median of several visits.
    kilobytes: float


class Server:
    def __init__(self, stack: ExitStack, has_examples: bool, **settings: str) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_SETTINGS)}
        folder = stack.enter_context(TemporaryDirectory())
        self._stack, self._environment = stack, inherited | settings | {"SCHEDVIZ_DATA_DIR": folder}
        self.folder, self.postgres = Path(folder), settings.get("DATABASE_URL", "")
        if not has_examples:
            options = ("--settings", "schedviz.site.settings", "--command", _MAKE_OWNER)
            self._start("django", "shell", *options).communicate()
        self._process = self._start("schedviz", "serve", "--no-browser", "--port", "0")
        assert self._process.stdout
        link = self._process.stdout.readline().split()[-1]
        self._url, self._client = "/".join(link.split("/")[:3]), requests.Session()
        self._client.get(link).raise_for_status()
        token = self._start("schedviz", "token").communicate()[0].strip()
        self._api = requests.Session()
        self._api.headers["Authorization"] = f"Bearer {token}"

    def add_worker(self) -> None:
        self._start("schedviz.cli.worker")

    @property
    def pid(self) -> int:
        return self._process.pid

    def add_watcher(self, name: str, kubeconfig: Path) -> int:
        """Gives its process's id."""
        token = self._start("schedviz", "token", "--watch", name).communicate()[0].strip()
        options = ("--name", name, "--url", self._url, "--kubeconfig", str(kubeconfig))
        return self._start("schedviz", "watch", *options, SCHEDVIZ_TOKEN=token).pid

    def upload(self, path: Path) -> dict[str, Any]:
        """Gives the run once it has succeeded."""
        with path.open("rb") as file:
            run = self.call("POST", "scenarios/", files={"file": file})["run"]
        return self.finished(f"runs/{run['id']}/")

    def drain(self, cluster: str, node: str) -> dict[str, Any]:
        question = {"step": {"drain": {"nodes": [node], "force": True}}}
        run = self.call("POST", f"clusters/{cluster}/what-if/", json=question)
        return self.finished(f"runs/{run['id']}/")

    def sweep(self, run: str) -> None:
        study = self.call("POST", f"runs/{run}/sweep/")
        self.finished(f"studies/{study['id']}/", pause=10 * _POLL_SECONDS)

    def page(self, path: str) -> Page:
        visits = [self.visit(path) for _ in range(_VISITS)]
        seconds = [each.elapsed.total_seconds() for each in visits]
        return Page(seconds[0], median(seconds), len(visits[0].content) / 1000)

    def visit(self, path: str, headers: dict[str, str] | None = None) -> requests.Response:
        response = self._client.get(f"{self._url}/{path}", headers=headers)
        response.raise_for_status()
        return response

    def web_seconds(self) -> float:
        """The CPU time that the web process has used."""
        used = psutil.Process(self._process.pid).cpu_times()
        return float(used.user + used.system)

    def worker_bytes(self) -> int:
        """What the worker and its runners now hold in memory together."""
        total = 0
        for each in psutil.Process(self._process.pid).children(recursive=True):
            total += each.as_dict(["memory_info"])["memory_info"].rss
        return total

    def call(self, method: str, path: str, **options: Any) -> dict[str, Any]:
        response = self._api.request(method, f"{self._url}/api/v1/{path}", **options)
        if not response.ok:
            raise click.ClickException(f"{method} {path}: {response.text}")
        return dict(response.json())

    def finished(self, path: str, pause: float = _POLL_SECONDS) -> dict[str, Any]:
        while (job := self.call("GET", path))["status"] in ("Queued", "Running"):
            time.sleep(pause)
        if job["status"] != "Succeeded":
            raise click.ClickException(f"{path} is {job['status']}: {job['error']}")
        return job

    def _start(self, *module: str, **settings: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            [sys.executable, "-m", *module],
            env=self._environment | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.terminate)
        return process


@contextmanager
def serving(postgres: str = "", *, has_examples: bool = True, **settings: str) -> Iterator[Server]:
    """On SQLite or, given a PostgreSQL server's URL, on a new database there."""
    with ExitStack() as stack:
        if postgres:
            name = f"schedviz_{uuid.uuid4().hex}"
            server = stack.enter_context(psycopg.connect(postgres, autocommit=True))
            server.execute(f"create database {name}")
            stack.callback(server.execute, f"drop database {name} with (force)")
            settings["DATABASE_URL"] = f"{postgres.rpartition('/')[0]}/{name}"
        yield Server(stack, has_examples, **settings)
