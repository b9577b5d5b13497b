"""The example scenarios. Each file opens with a comment: its question, then a description.

A last line such as `Study: sweep` or `Study: workload Deployment/shop/web` starts that study.
"""

from collections.abc import Iterator
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

from schedviz.accounts.models import Membership, Team
from schedviz.analysis.loading import load
from schedviz.kube.bundle import Entry
from schedviz.kube.reading.sources import Source
from schedviz.kube.scenario import Scenario
from schedviz.scenarios.intake import Upload, create_scenario, revise
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import start_study


class Example(NamedTuple):
    source: Source
    question: str
    description: str
    study: list[str]


def missing_examples(team: Team) -> list[Example]:
    have = set(team.scenarios.filter(is_example=True).values_list("name", flat=True))
    return [each for each in _examples() if each.question not in have]


def add_examples(member: Membership) -> None:
    """Steps go in a second revision, so that there is a first to compare with."""
    for example in missing_examples(member.team):
        bundle = load([example.source])
        later, first = bundle.where(_has_steps), Upload(bundle.where(lambda e: not _has_steps(e)))
        run = create_scenario(
            member, example.question, first, None, example.description, is_example=True
        )
        if later.entries:
            revise(run.revision.scenario, member, Upload(later))
        match example.study:
            case ["sweep"]:
                start_study(run.revision, Study.Kind.SWEEP)
            case [question, subject]:
                start_study(run.revision, Study.Kind.CAPACITY, **{question: subject})


def _has_steps(entry: Entry) -> bool:
    return isinstance(entry.object, Scenario) and bool(entry.object.steps)


def _examples() -> Iterator[Example]:
    for file in sorted(files("schedviz").joinpath("examples").iterdir(), key=lambda f: f.name):
        text = file.read_text(encoding="utf-8")
        comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
        question, *rest = (line.lstrip("# ") for line in comment)
        description, _, study = " ".join(rest).partition(" Study: ")
        yield Example(Source(file.name, text), question, description, study.split())
