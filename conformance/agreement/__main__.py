"""Run bursts of pods on a real scheduler, and print how `schedviz serve --watch` judges them.

It runs etcd, kube-apiserver and kube-scheduler on loopback, from the folder $KUBE_BIN. It fails unless
agreement is whole or, for a profile that schedviz is not told of, unless that profile is named.
"""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import requests
import yaml

from conformance.agreement.workload import run_bursts
from conformance.objects import Object
from conformance.recorder.controlplane import ControlPlane, free_port
from conformance.recorder.waiting import wait_for

_SCHEDVIZ = str(Path(sys.executable).with_name("schedviz"))
_HEAD = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
_PACKING = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
_NO_DEFAULT_SPREAD = {"name": "PodTopologySpread", "args": {"defaultingType": "List"}}

# The real scheduler's profiles. schedviz has to name each but the first and the last, unless told.
PROFILES: dict[str, Object] = {
    "default": {},
    "MostAllocated": {"pluginConfig": [_PACKING]},
    "NodeResourcesFit=5": {
        "plugins": {"score": {"enabled": [{"name": "NodeResourcesFit", "weight": 5}]}}
    },
    "batching": {"pluginConfig": [_NO_DEFAULT_SPREAD]},
}
# With an owner already there, a first start does not run the examples.
_SET_UP = """
import django; django.setup()
from django.core.management import call_command; call_command("migrate", verbosity=0)
from schedviz.accounts.teams import ensure_owner; owner, _ = ensure_owner()
from schedviz.accounts.tokens import issue_token; print(issue_token(owner))
"""

Get = Callable[[str], Object]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m conformance.agreement", description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    parser.add_argument("--nodes", type=int, default=12)
    parser.add_argument("--bursts", type=int, default=6, help="of about 60 pods each")
    parser.add_argument("--qps", type=float, default=5000, help="the scheduler's rate limit")
    parser.add_argument("--profile", choices=PROFILES, default="default")
    parser.add_argument("--tell", action="store_true", help="give schedviz the configuration")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="for schedviz's data")
    return parser


def _run(args: argparse.Namespace) -> bool:
    config = _HEAD | {"profiles": [PROFILES[args.profile]]}
    with (
        tempfile.TemporaryDirectory() as scratch,
        ControlPlane.start() as plane,
        plane.scheduler(config, qps=args.qps),
        _serving(args.keep or Path(scratch), plane, config if args.tell else None) as get,
    ):
        bindings = run_bursts(plane.connect, args.seed, args.nodes, args.bursts)
        found = wait_for(lambda: _if_done(get("agreement/"), bindings), "verdicts", 120, pause=0.5)
        disagreements = get("disagreements/?pageSize=5")["results"]
    print(f"Seed {args.seed}. The API server took {bindings} bindings.")
    for kind in ("bindings", "failures"):
        print(kind, json.dumps(found[kind]))
    for each in disagreements:
        print(f"{each['pod']}: {each['difference']} {each['likelyCause']}")
    suggested = found["suggestion"] and found["suggestion"]["name"]
    print(f"Suggested: {suggested and found['suggestion']['text']}")
    if args.tell or args.profile == "default":
        return found["rate"] == 1 and _judged(found) == bindings
    return bool(suggested == args.profile)


def _judged(found: Object) -> int:
    return int(found["bindings"]["agreed"] + found["bindings"]["disagreed"])


def _if_done(found: Object, bindings: int) -> Object | None:
    passed_over = sum(found["bindings"]["results"].get(each, 0) for each in ("Gap", "Busy"))
    is_done = not found["stillOpen"] and _judged(found) + passed_over >= bindings
    return found if is_done else None


@contextmanager
def _serving(folder: Path, plane: ControlPlane, config: Object | None) -> Iterator[Get]:
    """Yields a way to read the live cluster's routes, once it has its first dump."""
    folder.mkdir(exist_ok=True)
    port = free_port()
    environment = os.environ | {"SCHEDVIZ_DATA_DIR": str(folder / "data")}
    environment["DJANGO_SETTINGS_MODULE"] = "schedviz.site.settings"
    command = [
        str(_SCHEDVIZ),
        "serve",
        "--no-browser",
        f"--port={port}",
        "--watch",
        "--name=bursts",
    ]
    command.append(f"--kubeconfig={plane.kubeconfig}")
    if config:
        (folder / "scheduler.yaml").write_text(yaml.safe_dump(config))
        command.append(f"--scheduler-config={folder / 'scheduler.yaml'}")
    set_up = [sys.executable, "-c", _SET_UP]
    token = subprocess.check_output(set_up, env=environment, text=True).strip()

    def get(path: str) -> Object:
        url = f"http://127.0.0.1:{port}/api/v1/live/bursts/{path}"
        with suppress(requests.ConnectionError):
            return dict(requests.get(url, headers={"Authorization": f"Bearer {token}"}).json())
        return {}

    with (folder / "log").open("w") as log:
        server = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        wait_for(lambda: get("").get("observedAt"), "first dump", 180, pause=0.5)
        yield get
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stops the control plane too.
    sys.exit(0 if _run(_parser().parse_args()) else 1)
