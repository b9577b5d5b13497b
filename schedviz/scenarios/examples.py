"""The example scenarios. Each file opens with a comment: its question, then a description.

A last line such as `Study: sweep`, `Study: consolidate`, `Study: upgrade 1.36` or
`Study: workload Deployment/shop/web` starts that study.
"""

from collections.abc import Iterator
from datetime import datetime
from functools import cache
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

from django.utils import timezone
from msgspec.structs import replace

from schedviz import allowance
from schedviz.accounts.models import Membership, Team
from schedviz.analysis.loading import load
from schedviz.analysis.report.results import Execution
from schedviz.inputs.bundle import Bundle, Entry
from schedviz.inputs.scenario import Scenario
from schedviz.inputs.sources.files import Source
from schedviz.jobs.queue import as_batch
from schedviz.kube.errors import Origin
from schedviz.kube.meta import Object
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod, PodStatus
from schedviz.scenarios.intake import Upload, create_scenario, revise
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import start_study
from schedviz.simulation.dry_run import prepare


class Example(NamedTuple):
    """An example's file, and what its opening comment says."""

    source: Source
    question: str
    description: str
    study: list[str]


def missing_examples(team: Team) -> list[Example]:
    have = set(team.scenarios.filter(is_example=True).values_list("name", flat=True))
    return [each for each in all_examples() if each.question not in have]


@allowance.lifted()
@as_batch()
def add_examples(member: Membership) -> None:
    """Steps, or another release, go in a second revision, so that there is a first to compare with."""
    for example in missing_examples(member.team):
        bundle = load([example.source])
        later = bundle.where(_is_a_change)
        first = bundle.where(lambda e: not _is_a_change(e))
        if not first.of(Node):
            first = _as_a_dump(first, Origin(example.source.name))
        run = create_scenario(
            member,
            example.question,
            Upload(first),
            description=example.description,
            is_example=True,
        )
        if later.entries:
            revise(run.revision.scenario, member, Upload(later))
        match example.study:
            case ["sweep"]:
                start_study(run.revision, Study.Kind.SWEEP)
            case ["consolidate"]:
                start_study(run.revision, Study.Kind.CONSOLIDATION)
            case ["upgrade", release]:
                start_study(run.revision, Study.Kind.UPGRADE, to=release)
            case [question, subject]:
                start_study(run.revision, Study.Kind.CAPACITY, **{question: subject})


def _is_a_change(entry: Entry) -> bool:
    found = entry.object
    return isinstance(found, Scenario) and bool(found.steps or found.kubernetes)


def _as_a_dump(bundle: Bundle, origin: Origin) -> Bundle:
    """The cluster that node pools and workloads settle into, so that a short file can give a large one."""
    execution = Execution(prepare(bundle))
    list(execution)
    snapshot = execution.simulation.snapshot
    now = timezone.now().replace(microsecond=0)
    pods = (
        replace(snapshot.as_object(each), status=PodStatus("Running"))
        for each in snapshot.pods.infos
    )
    objects: list[Node | Pod] = [*snapshot.nodes.objects, *pods]
    made = (Entry(each, origin) for each in objects)
    entries = (*made, *(entry for entry in bundle.entries if not entry.is_instruction))
    return Bundle(tuple(replace(each, object=_observed(each.object, now)) for each in entries))


def _observed(found: Object, at: datetime) -> Object:
    return replace(found, metadata=replace(found.metadata, creation_timestamp=at))


@cache
def all_examples() -> tuple[Example, ...]:
    return tuple(_read_examples())


def _read_examples() -> Iterator[Example]:
    for file in sorted(files("schedviz").joinpath("examples").iterdir(), key=lambda f: f.name):
        text = file.read_text(encoding="utf-8")
        comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
        question, *rest = (line.lstrip("# ") for line in comment)
        description, _, study = " ".join(rest).partition(" Study: ")
        yield Example(Source(file.name, text), question, description, study.split())
