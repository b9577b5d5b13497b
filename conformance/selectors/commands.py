"""Compare what device selectors give in schedviz and in Kubernetes."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from conformance.recorder.controlplane import scheduler_version
from conformance.selectors.recorder import (
    DRIVER,
    FACTS,
    TOO_COSTLY,
    expressions,
    record,
    written_out,
)
from schedviz.kube.apiserver.decoding import decode
from schedviz.kube.devices import DeviceFacts
from schedviz.kube.meta import fingerprint
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.version import Version
from schedviz.scheduler.plugins.dynamic_resources import cel
from schedviz.scheduler.plugins.dynamic_resources.cel import cost

RECORDINGS = Path(__file__).parent / "recordings"
# Those that the manual lists as known differences.
KNOWN_TO_DIFFER = (
    r'''r'\' + '.indexOf(' == "\\.indexOf("''',
    "[1u, 2u].sum() + 1u == 4u",
    '[duration("1s"), duration("1m")].sum() == duration("61s")',
    'quantity("2000m").isInteger()',
    'quantity("2.0").isInteger()',
    'quantity("1.5Gi").isInteger()',
)
# The API server refuses these only as it cannot tell how long a string is. schedviz can.
CHEAPER_THAN_ESTIMATED = (
    '["a", "b"].join("-") == "a-b"',
    '["a"].indexOf("b") == -1',
    '["b", "a"].isSorted()',
    '["b", "a"].min() == "a"',
    'cel.bind(a, OURS, a.model.lowerAscii() in ["a100-large"])',
    '["255.255.255.255", "0.0.0.0", "127.0.0.1", "224.1.1.1", "fe80::1", "ff0e::1"]'
    ".exists(a, ip(a).isGlobalUnicast())",
)


def read_recordings() -> dict[str, dict[str, bool | str]]:
    """By version."""
    paths = sorted(RECORDINGS.glob("*.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in paths}


def release_named(text: str) -> Release:
    version = Version.parse(text)
    assert version
    return Release.nearest(version)


def differences(recording: dict[str, bool | str], release: Release) -> Iterator[str]:
    """A selector that the API server refuses fails its pod here, as one with an error does."""
    facts = fingerprint(decode(FACTS, DeviceFacts))
    for line, real in recording.items():
        if _is_known_to_differ(line, real):
            continue
        ours = cel.evaluate(written_out(line), DRIVER, facts, release)
        if _sort_of(ours) != _sort_of(real):
            yield f"{release.version}: {line}: Kubernetes {real}, schedviz {ours}"


def _is_known_to_differ(line: str, real: bool | str) -> bool:
    return line in KNOWN_TO_DIFFER or (real == TOO_COSTLY and line in CHEAPER_THAN_ESTIMATED)


def _sort_of(result: bool | str) -> bool | str:
    if isinstance(result, bool):
        return result
    return TOO_COSTLY if result == TOO_COSTLY or cost.TOO_COSTLY in result else "error"


def check(recordings: dict[str, dict[str, bool | str]]) -> bool:
    found = [
        each
        for version, recording in recordings.items()
        for each in differences(recording, release_named(version))
    ]
    print(*found, sep="\n", end="\n" * bool(found))
    results = [(line, real) for each in recordings.values() for line, real in each.items()]
    known = sum(_is_known_to_differ(*each) for each in results)
    print(
        f"Of {len(results):,} results, {known} are known to differ. Of the rest, {len(found)} differ"
    )
    return bool(recordings) and not found


def run_record(args: argparse.Namespace) -> bool:
    version = scheduler_version().removeprefix("v")
    recording = record(expressions())
    text = json.dumps(recording, indent=0, ensure_ascii=False)
    (RECORDINGS / f"{version}.json").write_text(text + "\n", "utf-8")
    return check({version: recording})


def add_commands(parser: argparse.ArgumentParser) -> None:
    parser.description = __doc__
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("check", help="compare schedviz with the recordings")
    command.set_defaults(run=lambda args: check(read_recordings()))

    command = commands.add_parser("record", help="record on the release in $KUBE_BIN")
    command.set_defaults(run=run_record)
