"""A real control plane, scheduler, watcher and server, joined as a team would run them."""

import html
import itertools
import json
import re
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
import yaml

from schedviz.analysis.loading import load
from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.live.deltas import DELTAS_FORMAT, Moment
from schedviz.inputs.sources.files import Source
from tests.builders import config, pod, thing
from tests.operations.links import cable_to, tap_on
from tests.system.cluster import AuditedControlPlane, token_of, write_kubeconfig
from tests.system.processes import Installation, wait_for

NAME = "round"
USER = "reader"
ROLE = Path(__file__).parents[2] / "deploy/clusterrole.yaml"
CONFIGURATION = config({"schedulerName": "default-scheduler"})


def now():
    return datetime.now(UTC)


class Marker(NamedTuple):
    """A pod that was made and soon deleted, and the span in which each of those happened."""

    key: str
    made: tuple[datetime, datetime]
    deleted: tuple[datetime, datetime]


class LiveRound:
    """Starts it all on an ExitStack. The watcher has the shipped role, and a watcher's token."""

    def __init__(self, folder, stack):
        self._stack = stack
        self.installed = Installation(folder / "server")
        self.installed.folder.mkdir()
        self.installed.without_examples()
        self.api = self.installed.api()
        self.start_server()
        self.plane = stack.enter_context(AuditedControlPlane.start())
        stack.enter_context(self.plane.scheduler(CONFIGURATION))
        self._grant_role()

        self.cable = stack.enter_context(cable_to(urlsplit(self.plane.address["server"]).port))
        self.tap = stack.enter_context(tap_on(self.installed.url))
        self.api.post(f"{self.installed.url}/api/v1/live/", json={"name": NAME}).raise_for_status()
        token = self.api.post(self.url("tokens/")).json()["token"]
        self.watching = Installation(folder, SCHEDVIZ_TOKEN=token)
        cluster = self.plane.address | {"server": f"https://127.0.0.1:{self.cable.port}"}
        self._kubeconfig = write_kubeconfig(folder / "config", cluster, {"token": token_of(USER)})
        (folder / "scheduler.json").write_text(json.dumps(CONFIGURATION))

    def start_server(self):
        self.server = self._stack.enter_context(self.installed.serving())

    def start_watcher(self):
        options = (f"--name={NAME}", f"--url={self.tap.url}", "--scheduler-config=scheduler.json")
        self.watcher = self._stack.enter_context(
            self.watching.started("schedviz", "watch", f"--kubeconfig={self._kubeconfig}", *options)
        )

    def url(self, route=""):
        return f"{self.installed.url}/api/v1/live/{NAME}/{route}"

    def get(self, route="", **query):
        response = self.api.get(self.url(route), params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def page(self, url, **query):
        """Its text."""
        browser = requests.Session()
        browser.get(self.installed.link)
        response = browser.get(url, params=query)
        assert response.status_code == 200, url
        return html.unescape(re.sub("<[^>]*>", "", response.text))

    def catch_up(self, field="observedAt"):
        """Until the history, or with `followedTo` the follower, is past this moment."""
        since = now()
        wait_for(lambda: self.observed_at(field) > since, pause=0.2)

    def observed_at(self, field="observedAt"):
        return datetime.fromisoformat(self.get()[field] or "2000-01-01T00:00Z")

    def gaps(self, since):
        found = self.get("gaps/", since=since.isoformat())["results"]
        return [(*map(datetime.fromisoformat, (g["start"], g["end"])), g["cause"]) for g in found]

    def snapshot(self):
        done = self.watching.run("schedviz", "snapshot", f"--kubeconfig={self._kubeconfig}")
        assert done.returncode == 0, done.stderr
        return Moment(load([Source("snapshot", done.stdout)]), 0, now())

    def stored(self):
        """Every delta by its position, and the moment after the last."""
        path = self.installed.folder / "data/db.sqlite3"
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
            database.execute("begin")
            segments = database.execute("select first, content from live_segment order by first")
            deltas = [
                each
                for first, content in segments
                for each in enumerate(DELTAS_FORMAT.unpack(content), first)
            ]
            [(position, content)] = database.execute(
                "select position, content from live_keyframe order by position desc limit 1"
            )
        moment = Moment(BUNDLE_FORMAT.unpack(content), position, now())
        for at, delta in deltas:
            if at > position:
                moment.apply(delta)
        return [delta for _, delta in deltas], moment

    @contextmanager
    def churn(self, prefix):
        """Makes and deletes pods throughout the block. Gives a list of their Markers."""
        markers = []
        stopping = threading.Event()
        api = self.plane.connect()

        def timed(act, content):
            began = now()
            act(content)
            return began, now()

        def run():
            for number in itertools.count():
                key = f"default/{prefix}-{number}"
                marker = pod(key, on="elsewhere")
                made = timed(api.create, marker)
                time.sleep(0.1)
                markers.append(Marker(key, made, timed(api.delete, marker)))
                if stopping.wait(0.1):
                    return

        with ThreadPoolExecutor() as threads:
            running = threads.submit(run)
            try:
                wait_for(lambda: markers or running.done())
                self.catch_up()
                yield markers
                self.catch_up()
                count = len(markers)
                wait_for(lambda: len(markers) > count + 1 or running.done())
            finally:
                stopping.set()
        running.result()
        self.catch_up()

    def _grant_role(self):
        role = yaml.safe_load(ROLE.read_text())
        binding = thing(
            "ClusterRoleBinding",
            USER,
            roleRef={"kind": "ClusterRole", "name": role["metadata"]["name"]},
            subjects=[{"kind": "User", "name": USER}],
        )
        path = f"/apis/{role['apiVersion']}"
        self.plane.api.call("POST", f"{path}/clusterroles", role)
        binding["apiVersion"] = role["apiVersion"]
        self.plane.api.call("POST", f"{path}/clusterrolebindings", binding)


@contextmanager
def live_round(folder):
    with ExitStack() as stack:
        yield LiveRound(folder, stack)
