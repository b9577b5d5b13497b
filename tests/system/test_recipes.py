"""The manual's recipes for the API, on a real server."""

import shutil
import subprocess
import sys

import pytest

from tests.builders import EXAMPLES, require
from tests.test_docs import blocks, page


@pytest.fixture
def output_of(shared_server, tmp_path):
    """Runs a recipe with the file and the variables that the manual assumes."""
    shutil.copy(EXAMPLES / "01-pending.yaml", tmp_path / "cluster.yaml")
    token = shared_server.api().headers["Authorization"].removeprefix("Bearer ")
    variables = {"SCHEDVIZ_URL": shared_server.url, "SCHEDVIZ_TOKEN": token}
    environment = shared_server.environment | variables

    def run(*command):
        done = subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout.splitlines()

    return run


def test_the_curl_recipe(output_of):
    require(shutil.which("curl") and shutil.which("jq"), "needs curl and jq")
    [recipe] = blocks(page("api.md"), "sh")
    *answers, comparison = output_of("bash", "-euo", "pipefail", "-c", recipe)
    assert answers[0].startswith("No node fits")
    assert "2 pods are removed" in comparison


def test_the_python_recipe(output_of, shared_server):
    [recipe] = blocks(page("api.md"), "python")
    fix, review = output_of(sys.executable, "-c", recipe)
    assert fix.endswith("'pending': 0}")
    assert review.startswith(f"{shared_server.url}/reviews/")
