"""Compare schedviz with the real kube-scheduler.

`fresh` and `record` run etcd, kube-apiserver and kube-scheduler on loopback. They look for these
programs in the folder $KUBE_BIN, and need openssl.
"""

import argparse
import random
import shutil
import signal
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from conformance.admission.commands import add_commands as add_admission_commands
from conformance.claims.commands import add_commands as add_claim_commands
from conformance.cluster_autoscaler.commands import add_commands as add_autoscaler_commands
from conformance.families import FAMILIES, families_for, generate
from conformance.files import CASES, all_cases, recorded_versions, write_case
from conformance.karpenter.commands import add_commands as add_karpenter_commands
from conformance.quotas.commands import add_commands as add_quota_commands
from conformance.recorder import scheduler_version
from conformance.rounds import check_cases, record_cases
from conformance.selectors.commands import add_commands as add_selector_commands
from conformance.workloads.commands import add_commands as add_workload_commands


def write_cases(folder: Path, families: list[str], first_seed: int, count: int) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    cases = []
    for family in families:
        for seed in range(first_seed, first_seed + count):
            cases.append(folder / f"{family}-{seed}.yaml")
            write_case(cases[-1], generate(family, seed))
    return cases


def run_generate(args: argparse.Namespace) -> bool:
    cases = write_cases(args.into, args.families or list(FAMILIES), args.seed, args.count)
    print(f"Wrote {len(cases)} cases to {args.into}, from seed {args.seed}")
    return True


def run_record(args: argparse.Namespace) -> bool:
    return not record_cases(args.cases).failed


def run_check(args: argparse.Namespace) -> bool:
    cases = args.cases or all_cases()
    by_version = defaultdict(list)
    for case in cases:
        for version in recorded_versions(case):
            if f"{version}.".startswith(f"v{args.kubernetes}.") or not args.kubernetes:
                by_version[version].append(case)
    differing = [check_cases(by_version[version], version) for version in sorted(by_version)]
    return bool(by_version) and not any(differing)


def run_fresh(args: argparse.Namespace) -> bool:
    folder = Path(tempfile.mkdtemp(prefix="conformance-"))
    print(f"Seed {args.seed}. If a case differs or fails, all stay in {folder}", flush=True)
    families = args.families or families_for(scheduler_version())
    done = record_cases(write_cases(folder, families, args.seed, args.count))
    if check_cases(done.recorded, scheduler_version()) or done.failed or not done.recorded:
        return False
    shutil.rmtree(folder)
    return True


def family(name: str) -> str:
    if name not in FAMILIES:
        raise argparse.ArgumentTypeError(f"{name} is not one of {', '.join(FAMILIES)}")
    return name


def build_parser() -> argparse.ArgumentParser:
    seeded = argparse.ArgumentParser(add_help=False)
    seeded.add_argument(
        "--seed", type=int, default=random.randrange(10**9), help="the first seed (default: random)"
    )
    seeded.add_argument("--count", type=int, default=1, help="cases for each family (default: 1)")
    seeded.add_argument(
        "families", nargs="*", type=family, metavar="FAMILY", help=f"default: {', '.join(FAMILIES)}"
    )
    parser = argparse.ArgumentParser(prog="python -m conformance", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("fresh", parents=[seeded], help="generate, record and compare")
    command.set_defaults(run=run_fresh)

    command = commands.add_parser("generate", parents=[seeded], help="write cases")
    command.add_argument("--into", type=Path, default=CASES, help="default: conformance/cases")
    command.set_defaults(run=run_generate)

    command = commands.add_parser("record", help="record cases on the release in $KUBE_BIN")
    command.add_argument("cases", nargs="+", type=Path, metavar="CASE.yaml")
    command.set_defaults(run=run_record)

    command = commands.add_parser("check", help="compare schedviz with recordings")
    command.add_argument("cases", nargs="*", type=Path, metavar="CASE.yaml", help="default: all")
    command.add_argument("--kubernetes", metavar="VERSION", help="only this release's recordings")
    command.set_defaults(run=run_check)

    add_claim_commands(commands.add_parser("claims", help="check what answers claim"))
    add_workload_commands(commands.add_parser("workloads", help="controllers, rollouts and drains"))
    add_quota_commands(commands.add_parser("quotas", help="what quotas count and refuse"))
    add_admission_commands(commands.add_parser("admission", help="fields that need a gate"))
    add_selector_commands(commands.add_parser("selectors", help="CEL in device selectors"))
    add_karpenter_commands(commands.add_parser("karpenter", help="provisioning and consolidation"))
    add_autoscaler_commands(commands.add_parser("cluster-autoscaler", help="scaling up and down"))
    return parser


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stops the control plane too.
    arguments = build_parser().parse_args()
    sys.exit(0 if arguments.run(arguments) else 1)
