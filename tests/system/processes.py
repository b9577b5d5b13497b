"""Real schedviz processes on loopback."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import requests

BIN = Path(os.environ.get("TEST_SCHEDVIZ_BIN") or Path(sys.executable).parent)
_SET_UP = """
import django; django.setup()
from django.core.management import call_command; call_command("migrate", verbosity=0)
from schedviz.accounts.teams import ensure_owner; owner, _ = ensure_owner()
from schedviz.accounts.tokens import issue_token; print(issue_token(owner))
django.db.connection.close()
"""


def wait_for(probe, seconds=60, pause=0.05):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(requests.ConnectionError):
            if found := probe():
                return found
        time.sleep(pause)
    raise TimeoutError(f"nothing after {seconds} s")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Installation:
    """A data folder, and the commands that use it. They run outside the checkout."""

    def __init__(self, folder, **environment):
        ours = ("DATABASE_URL", "CELERY_", "DJANGO_", "SCHEDVIZ_", "PYTHONPATH")
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        self.folder, self.url = folder, f"http://127.0.0.1:{free_port()}"
        self.environment = inherited | {"SCHEDVIZ_DATA_DIR": str(folder / "data")} | environment
        self.log = folder / "log"
        self._token = None

    def without_examples(self):
        """A first start migrates and then runs every example, which most tests need not wait for."""
        (self.folder / "data").mkdir(mode=0o700)
        database, self._token = _database_with_an_owner()
        (self.folder / "data" / "db.sqlite3").write_bytes(database)
        return self

    def run(self, program, *arguments):
        command = [BIN / program, *arguments]
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, text=True
        )

    @contextmanager
    def started(self, program, *arguments):
        with self.log.open("a") as log:
            process = subprocess.Popen(
                [BIN / program, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        try:
            yield process
        finally:
            process.terminate()
            process.wait(30)

    @contextmanager
    def serving(self, *options):
        self.log.write_text("")
        with self.started(
            "schedviz", "serve", "--no-browser", "--port", self.url.rpartition(":")[2], *options
        ) as server:
            self.link = wait_for(
                lambda: [word for word in self.log.read_text().split() if word.startswith(self.url)]
            )[0]
            yield server

    def home_page_at_rest(self, browser):
        """A first start runs every example, and a test's own run would wait behind them."""
        return wait_for(
            lambda: "hx-trigger" not in (text := browser.get(self.url).text) and text, 300, pause=1
        )

    def api(self):
        """A session with a token of the owner's."""
        token = self._token or self.run("schedviz", "token").stdout.strip()
        session = requests.Session()
        session.headers["Authorization"] = f"Bearer {token}"
        return session

    def submit(self, api, content):
        """Upload a file, and return its run's URL."""
        created = api.post(
            f"{self.url}/api/v1/scenarios/", {"name": "Test"}, files={"file": content}
        )
        return f"{self.url}/api/v1/runs/{created.json()['run']['id']}/"


@cache
def _database_with_an_owner():
    """The bytes of a migrated database, and its owner's token."""
    with TemporaryDirectory() as folder:
        installed = Installation(Path(folder), DJANGO_SETTINGS_MODULE="schedviz.site.settings")
        done = installed.run("python", "-c", _SET_UP)
        assert done.returncode == 0, done.stderr
        return (installed.folder / "data" / "db.sqlite3").read_bytes(), done.stdout.strip()


def report_when_done(api, run_url, query=""):
    wait_for(lambda: api.get(run_url).json()["status"] not in ("Queued", "Running"))
    return api.get(f"{run_url}report/{query}").json()
