"""The two ways to run schedviz, as real processes that a test can break."""

import json
import os
import secrets
import shutil
import sqlite3
import subprocess
import sys
import uuid
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg
import redis
import requests

from tests.builders import require
from tests.system.processes import BIN, Installation, free_port, wait_for

ROOT = Path(__file__).parents[2]
REQUIRED = {"POSTGRES_PASSWORD": "p@ss/$word", "SCHEDVIZ_SECRET_KEY": secrets.token_hex(32)}
# Short waits, but only those that a busy machine cannot turn into a failure. A short lease would
# expire on a worker that is merely slow, so tests call `let_time_pass` or start a reaper of their own.
QUICK = {
    "SCHEDVIZ_HEARTBEAT_SECONDS": "0.5",
    "SCHEDVIZ_REAP_SECONDS": "0.5",
    "SCHEDVIZ_SMALL_RUN_SECONDS": "3",
}


def compose_config(**variables):
    program = require(shutil.which("docker-compose"), "needs docker-compose on PATH")
    files = ["--file", ROOT / "docker-compose.yml", "--env-file", os.devnull]
    return subprocess.run(
        [program, *files, "config", "--format", "json"],
        env=variables,
        capture_output=True,
        text=True,
    )


@cache
def compose_services(**variables):
    done = compose_config(**REQUIRED | variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout.replace("$$", "$"))["services"]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


class Stack(Installation):
    """An installation whose processes can be started, paused and killed by name."""

    def __init__(self, folder):
        super().__init__(folder, PYTHONPATH=str(Path(__file__).parent / "plugin"))
        self.environment["DJANGO_SETTINGS_MODULE"] = "schedviz.site.settings"  # As the image does.
        self.environment["OPENBLAS_NUM_THREADS"] = "1"  # Its spare threads spin at each start.
        self.running = {}
        self.settings = {}
        self.client = None
        (folder / "held").mkdir()

    def launch(self, name, command, **variables):
        environment = self.environment | variables
        if name not in self.running or self.running[name].poll() is not None:
            with self.log.open("a") as log:
                self.running[name] = psutil.Popen(
                    command, env=environment, cwd=self.folder, stdout=log, stderr=log
                )

    def start(self, **settings):
        """Starts whatever is not running, or everything if the settings differ."""
        settings = QUICK | settings
        if settings != self.settings:
            self.kill_everything()
        self.settings = settings
        self.launch_all()
        wait_for(lambda: requests.get(f"{self.url}/readyz").ok, pause=0.2)
        if not self.client:
            self.client = self.api()
            self.home_page_at_rest(self.browser())

    def kill(self, *names):
        """`kill -9`, for these and all that they started."""
        parents = [self.running.pop(name) for name in names if name in self.running]
        alive = [each for each in parents if each.poll() is None]
        family = [*alive, *(child for each in alive for child in each.children(recursive=True))]
        for each in family:
            with suppress(psutil.NoSuchProcess):
                # That one ends by itself, once it has removed the others' files from /dev/shm.
                if "multiprocessing.resource_tracker" not in " ".join(each.cmdline()):
                    each.kill()
        for each in parents:
            each.wait()
        wait_for(lambda: not any(map(is_alive, family)))

    def kill_everything(self):
        self.kill(*self.running)

    @contextmanager
    def paused(self, process):
        self.pause(process)
        try:
            yield
        finally:
            process.resume()

    def pause(self, process):
        process.suspend()

    def python(self, code):
        done = self.run("python", "-c", code)
        assert done.returncode == 0, done.stderr

    def send_task(self, name, *arguments):
        self.python(
            f"from schedviz.site import celery_app as c; c.send_task({name!r}, {arguments})"
        )

    def browser(self):
        session = requests.Session()
        session.get(self.run("schedviz", "link", "--url", self.url).stdout.strip())
        return session

    def complaints(self):
        """The lines of its log that show a fault."""
        lines = self.log.read_text().splitlines()
        words = ("locked", "ERROR", "Traceback")
        return [line for line in lines if any(word in line for word in words)]

    def let_time_pass(self):
        """In place of waiting until the reaper gives up on heartbeats and messages."""
        then = "'2020-01-01 00:00:00'"
        for table in ("scenarios_run", "scenarios_studypart"):
            self.sql(f"update {table} set heartbeat_at = {then}, sent_at = {then}")


class Embedded(Stack):
    """`schedviz serve`, with its database and its broker in SQLite files."""

    def __init__(self, folder):
        super().__init__(folder)
        self.without_examples()

    def launch_all(self):
        port = str(urlsplit(self.url).port)
        self.launch(
            "web", [BIN / "schedviz", "serve", "--no-browser", "--port", port], **self.settings
        )

    def connect(self, name="db", timeout=30):
        path = self.folder / "data" / f"{name}.sqlite3"
        return closing(sqlite3.connect(path, timeout, isolation_level=None))

    def sql(self, statement, name="db"):
        with self.connect(name) as database:
            return database.execute(statement).fetchall()

    def pause(self, process):
        """At a moment when it holds neither file's lock."""
        with self.connect() as database, self.connect("broker") as broker:
            database.execute("begin immediate")
            broker.execute("begin exclusive")
            process.suspend()
            wait_for(lambda: process.status() == psutil.STATUS_STOPPED)

    def messages(self):
        return self.sql("select count(*) from kombu_message", "broker")[0][0]

    def flush_broker(self):
        self.sql("delete from kombu_message", "broker")

    @contextmanager
    def broker_down(self):
        with self.connect("broker") as broker:
            broker.execute("begin exclusive")
            yield

    @contextmanager
    def stuck_storing_a_run(self):
        """Gives a probe for an import that has written all but its last row."""
        count = (
            "with recursive n(i) as (select 1 union all select i + 1 from n) select max(i) from n"
        )
        self.sql(f"create trigger stuck before insert on scenarios_run begin {count}; end")

        def is_stuck():
            try:
                with self.connect(timeout=1) as database:
                    database.execute("begin immediate")
            except sqlite3.OperationalError:
                return True

        try:
            yield is_stuck
        finally:
            self.kill("web")
            self.sql("drop trigger stuck")

    def close(self):
        self.kill_everything()


class Deployed(Stack):
    """The compose file's commands and settings, with only the addresses changed."""

    def __init__(self, folder):
        super().__init__(folder)
        self.server = require(os.environ.get("TEST_POSTGRES_URL"), "set TEST_POSTGRES_URL")
        self.redis_program = require(shutil.which("redis-server"), "needs redis-server on PATH")
        self.redis_port = free_port()
        self.name = f"schedviz_{uuid.uuid4().hex}"
        self.redis = redis.Redis("127.0.0.1", self.redis_port)
        self.database_url = f"{self.server.rpartition('/')[0]}/{self.name}"
        self.environment["PATH"] = f"{BIN}:{Path(sys.executable).parent}:{os.environ['PATH']}"
        self.configure()
        self.administer(f"create database {self.name}")

    def configure(self, **settings):
        text = json.dumps(compose_services(**settings))
        for theirs, ours in {
            "postgres://schedviz@postgres/schedviz": self.database_url,
            "redis://redis/": f"redis://127.0.0.1:{self.redis_port}/",
            "0.0.0.0:8000": urlsplit(self.url).netloc,
            "127.0.0.1:8000": urlsplit(self.url).netloc,
        }.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        self.services = json.loads(text)
        self.environment |= self.services["web"]["environment"]

    def launch_all(self):
        self.configure(**self.settings)
        self.launch_redis()
        if not self.client:
            assert self.run(*self.services["migrate"]["command"]).returncode == 0
        for name in ("web", "worker", "sweeper"):
            self.launch(name, self.services[name]["command"])

    def launch_redis(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.redis_port), "--loglevel", "warning"]
        self.launch("redis", [self.redis_program, *self.services["redis"]["command"][1:], *where])

    def is_healthy(self, service):
        form, *words = self.services[service]["healthcheck"]["test"]
        command = ["sh", "-c", *words] if form == "CMD-SHELL" else words
        return subprocess.run(command, env=self.environment, capture_output=True).returncode == 0

    def administer(self, statement):
        with psycopg.connect(self.server, autocommit=True) as server:
            server.execute(statement)

    def sql(self, statement):
        with psycopg.connect(self.database_url, autocommit=True) as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def messages(self):
        with self.redis.pipeline() as both:
            return sum(both.llen("celery").hlen("unacked").execute())

    def flush_broker(self):
        self.redis.flushall()

    @contextmanager
    def broker_down(self):
        self.kill("redis")
        try:
            yield
        finally:
            self.launch_redis()

    @contextmanager
    def stuck_storing_a_run(self):
        waiting = "select 1 from pg_stat_activity where wait_event_type = 'Lock'"
        with psycopg.connect(self.database_url) as database:
            database.execute("lock table scenarios_run in share mode")
            yield lambda: self.sql(f"""{waiting} and query like 'INSERT INTO "scenarios_run"%'""")

    def close(self):
        self.kill_everything()
        self.administer(f"drop database {self.name} with (force)")
