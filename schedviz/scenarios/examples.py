"""The example scenarios. Each file opens with a comment: its question, then a description."""

from importlib.resources import files
from itertools import takewhile

from schedviz.accounts.models import Membership
from schedviz.analysis.loading import load
from schedviz.kube.reading.sources import Source
from schedviz.scenarios.intake import Upload, create_scenario


def add_examples(member: Membership) -> None:
    """Add those that the team does not have."""
    have = set(member.team.scenarios.filter(is_example=True).values_list("name", flat=True))
    for file in sorted(files("schedviz").joinpath("examples").iterdir(), key=lambda f: f.name):
        text = file.read_text(encoding="utf-8")
        comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
        question, *description = (line.lstrip("# ") for line in comment)
        if question not in have:
            upload = Upload(load([Source(file.name, text)]))
            create_scenario(member, question, upload, None, " ".join(description), is_example=True)
