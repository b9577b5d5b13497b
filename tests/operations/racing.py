"""Clients that send their requests at one moment, and the teams that they send them about."""

import html
import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import requests

from tests.operations.stacks import ROOT
from tests.operations.writes import Write

CLIENTS = 20
_CSRF = "a" * 32
_FURNISH = "import django; django.setup(); from tests.operations.furnishing import main; main()"


class Answer(NamedTuple):
    write: Write
    status: int
    text: str
    began: float
    ended: float

    @property
    def is_success(self):
        return self.status < 400

    def overlaps(self, other):
        return self is not other and self.began < other.ended and other.began < self.ended


class Team:
    """A furnished team, to which requests can be sent."""

    def __init__(self, url, furnished):
        self.url = url
        self.keys = furnished.pop("keys")
        self.values = furnished

    def race(self, writes):
        """Each has a client of its own. They set off in order, a few milliseconds apart."""
        delays = [place * 0.005 for place in range(len(writes))]
        with ThreadPoolExecutor(CLIENTS) as clients:
            return list(clients.map(self.send, writes, delays))

    def send(self, write, delay=0):
        body = json.loads(self._filled(json.dumps(write.body)))
        if write.reads_form:
            page = self.request(write._replace(method="GET")).text
            fields = re.findall(r'<input [^>]*?name="(\w+)" value="([^"]*)"', page)
            body = {name: html.unescape(value) for name, value in fields} | body
        if write.file:
            content = {"data": body, "files": {"file": ("input.yaml", write.file)}}
        elif write.raw:
            content = {"data": self._filled(write.raw)}
        else:
            content = {"json" if write.route.startswith("api/") else "data": body or None}
        time.sleep(delay)
        began = time.monotonic()
        response = self.request(write, **content)
        is_signed_out = response.headers.get("Location", "").startswith("/sign-in/")
        status = 401 if is_signed_out else response.status_code
        return Answer(write, status, response.text, began, time.monotonic())

    def request(self, write, **content):
        keys = self.keys[write.who]
        path = re.sub(r"<(\w+)>", lambda name: f"<{write.ids.get(name[1], name[1])}>", write.route)
        return requests.request(
            write.method,
            f"{self.url}/{self._filled(path)}?{write.query}",
            headers={"X-CSRFToken": _CSRF, "Authorization": f"Bearer {keys.get('token')}"},
            cookies={"schedviz_csrf": _CSRF, "schedviz_session": keys["session"]},
            allow_redirects=False,
            timeout=120,
            **content,
        )

    def clear_away(self):
        """Deletes all that was made, and so the jobs that are left."""
        for kind, key in (("live", "name"), ("clusters", "id")):
            listing = Write("GET", f"api/v1/{kind}/", who="owner")
            for each in self.request(listing).json()["results"]:
                query = "force=true" if kind == "clusters" else ""
                route = f"{listing.route}{each[key]}/"
                yield self.send(Write("DELETE", route, query=query, who="owner"))

    def _filled(self, text):
        return re.sub(r"<(\w+)>", lambda name: str(self.values[name[1]]), text)


@contextmanager
def furnisher(stack, receiver):
    """Gives a function that gives a new team. The next is furnished while that one is raced."""
    # With a broker of its own, so that no worker is told of its jobs.
    variables = stack.environment | {
        "CELERY_BROKER_URL": "memory://localhost",
        "PYTHONPATH": str(ROOT),
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", _FURNISH], env=variables, **pipes) as process:

        def new_team():
            print(receiver, file=process.stdin, flush=True)
            return Team(stack.url, json.loads(process.stdout.readline()))

        print(receiver, file=process.stdin, flush=True)
        yield new_team
        list(Team(stack.url, json.loads(process.stdout.readline())).clear_away())
