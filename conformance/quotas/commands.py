"""Compare schedviz with the real ResourceQuota admission plugin and controller.

`fresh` and `record` also need kube-controller-manager in $KUBE_BIN.
"""

import argparse
import gzip
import json
import random
from pathlib import Path

from conformance.objects import Object
from conformance.quotas.compare import differences
from conformance.quotas.generator import generate, generate_for_devices
from conformance.quotas.recorder import record

RECORDING = Path(__file__).parent / "recording.json.gz"
OF_DEVICES = RECORDING.with_name("devices.json.gz")


def read_recording(path: Path = RECORDING) -> Object:
    recording: Object = json.loads(gzip.decompress(path.read_bytes()))
    return recording


def check(recording: Object) -> bool:
    """Print each difference and a summary, and say whether all agree."""
    cases = recording["cases"]
    version = recording["kubernetes"]
    found = [
        f"{case['namespace']}: {each}" for case in cases for each in differences(case, version)
    ]
    refusals = [each["refusal"] for case in cases for each in case["candidates"]]
    statuses = (obj.get("status", {}) for case in cases for obj in case["objects"])
    sums = sum(len(status.get("used", ())) for status in statuses)
    by_quota = sum("quota" in each for each in refusals)
    print(*found, sep="\n", end="\n" * bool(found))
    print(
        f"{version}: compared {sums} sums and {len(refusals)} verdicts in {len(cases)} namespaces, "
        f"of which {by_quota} are a quota's refusals: {len(found)} differ"
    )
    return bool(cases) and not found


def run_check(args: argparse.Namespace) -> bool:
    verdicts = [check(read_recording(path)) for path in (RECORDING, OF_DEVICES)]
    return all(verdicts)


def run_fresh(args: argparse.Namespace) -> bool:
    print(f"Seed {args.seed}", flush=True)
    return check(_record(args))


def run_record(args: argparse.Namespace) -> bool:
    recording = _record(args)
    path = OF_DEVICES if args.devices else RECORDING
    path.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))
    return check(recording)


def add_commands(parser: argparse.ArgumentParser) -> None:
    parser.description = __doc__
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("check", help="compare schedviz with the recordings")
    command.set_defaults(run=run_check)

    for name, run, purpose, seed, count in (
        ("fresh", run_fresh, "generate, record and compare", random.randrange(10**9), 100),
        ("record", run_record, "write the recording that the tests use", 1000, 40),
    ):
        command = commands.add_parser(name, help=purpose)
        command.add_argument("--seed", type=int, default=seed, help="the first seed")
        command.add_argument("--count", type=int, default=count, help="default: %(default)s")
        command.add_argument("--devices", action="store_true", help="only quotas of devices")
        command.set_defaults(run=run)


def _record(args: argparse.Namespace) -> Object:
    make = generate_for_devices if args.devices else generate
    return record(map(make, range(args.seed, args.seed + args.count)))
