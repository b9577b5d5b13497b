"""The manual's recipes for the API, on a real server."""

import shutil
import subprocess
import sys

import pytest

from tests.builders import EXAMPLES, require
from tests.system.processes import Installation
from tests.test_docs import blocks, page


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("api")).without_examples()
    shutil.copy(EXAMPLES / "01-pending.yaml", installation.folder / "cluster.yaml")
    with installation.serving():
        token = installation.run("schedviz", "token").stdout.strip()
        installation.environment |= {"SCHEDVIZ_URL": installation.url, "SCHEDVIZ_TOKEN": token}
        yield installation


def output_of(server, *command):
    done = subprocess.run(
        command, env=server.environment, cwd=server.folder, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout.splitlines()


def test_the_curl_recipe(server):
    require(shutil.which("curl") and shutil.which("jq"), "needs curl and jq")
    [recipe] = blocks(page("api.md"), "sh")
    *answers, comparison = output_of(server, "bash", "-euo", "pipefail", "-c", recipe)
    assert answers[0].startswith("No node fits")
    assert "2 pods are removed" in comparison


def test_the_python_recipe(server):
    [recipe] = blocks(page("api.md"), "python")
    fix, review = output_of(server, sys.executable, "-c", recipe)
    assert fix.endswith("'pending': 0}")
    assert review.startswith(f"{server.url}/reviews/")
