"""How the commands' tests run one."""

import pytest
from click.testing import CliRunner

from schedviz.cli.main import main
from tests.builders import as_yaml


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command on dump.yaml, with any objects on standard input."""
    monkeypatch.chdir(tmp_path)

    def run(command, *objects, dump):
        (tmp_path / "dump.yaml").write_text(as_yaml(*dump))
        name, *options = command.split()
        paths = ["dump.yaml", *["-"] * bool(objects)] if name != "diff" else []
        return CliRunner().invoke(
            main, [name, *paths, *options], as_yaml(*objects), catch_exceptions=False
        )

    return run
