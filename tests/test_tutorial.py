"""The tutorial's first commands and its pictures. tests/system/tutorial.py follows the rest."""

import re
import shlex
import shutil

from click.testing import CliRunner

from schedviz.cli.main import main
from tests.test_docs import ROOT, blocks, page

TUTORIAL = page("tutorial.md")


def arguments_of(program):
    lines = "".join(blocks(TUTORIAL, "sh")).splitlines()
    [line] = (each for each in lines if each.startswith(f"{program} "))
    return shlex.split(line)[1:]


def test_the_example_gives_the_quoted_answer(tmp_path, monkeypatch):
    source, target = arguments_of("cp")
    shutil.copy(ROOT / source, tmp_path / target)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, arguments_of("schedviz explain"))
    [quoted] = blocks(TUTORIAL, "text")
    assert " ".join(result.stdout.split()).startswith(" ".join(quoted.split()))


def test_every_picture_is_shown_described_and_small():
    pictures = list((ROOT / "docs/tutorial").glob("*.webp"))
    described = re.findall(r"!\[[^]]+\]\(tutorial/(.*?)\)", TUTORIAL)
    assert sorted(described) == sorted(each.name for each in pictures)
    assert max(each.stat().st_size for each in pictures) < 120_000


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text()))
    assert linked == {each.name for each in (ROOT / "docs").glob("*.md")}
