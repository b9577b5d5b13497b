"""Someone with a live cluster's page open, and the pods that show how soon it tells them of a change."""

import random
import re
import threading
import time
from itertools import count

from benchmarks.dumps import Object
from benchmarks.server import Server
from conformance.recorder.api import Api

GIVE_UP_SECONDS = 30

_BETWEEN_PROBES = (3, 7)  # Seconds, chosen at random so that probes meet every phase of the polls.


class Reader:
    """Polls a page as its script does. `probe` times pods from their creation until it lists them."""

    def __init__(self, server: Server, path: str, api: Api, stop: threading.Event) -> None:
        self._server = server
        self._path = path
        self._api = api
        self._stop = stop
        self._shown = threading.Condition()
        self._text = ""
        self.delays: list[float] = []

    def poll(self) -> None:
        script = self._server.visit("static/schedviz/live.js").text
        [milliseconds] = re.findall(r"POLL_MILLISECONDS = (\d+);", script)
        while not self._stop.wait(int(milliseconds) / 1000):
            text = self._server.visit(self._path).text
            with self._shown:
                self._text = text
                self._shown.notify()

    def probe(self) -> None:
        chance = random.Random(0)
        for number in count():
            if self._stop.wait(chance.uniform(*_BETWEEN_PROBES)):
                return
            pod = _too_large(f"probe-{number}-pod")
            created_at = time.monotonic()
            self._api.create(pod)
            is_listed = self._wait_for(pod["metadata"]["name"])
            if is_listed or not self._stop.is_set():
                self.delays.append(time.monotonic() - created_at)
            self._api.delete(pod)

    def _wait_for(self, name: str) -> bool:
        deadline = time.monotonic() + GIVE_UP_SECONDS
        with self._shown:
            while (
                name not in self._text and time.monotonic() < deadline and not self._stop.is_set()
            ):
                self._shown.wait(0.5)
            return name in self._text


def _too_large(name: str) -> Object:
    container = {"name": "main", "image": "probe", "resources": {"requests": {"cpu": "64"}}}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": name, "namespace": "default"},
        "spec": {"containers": [container]},
    }
