import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import schedviz
from benchmarks.varied import varied
from schedviz.cli.main import main
from tests.builders import EXAMPLES, as_yaml, node, pod

PENDING, PLACED = str(EXAMPLES / "01-pending.yaml"), str(EXAMPLES / "02-why-here.yaml")


def explain(*arguments, text=None):
    return CliRunner().invoke(main, ["explain", *arguments], input=text, catch_exceptions=False)


@pytest.mark.parametrize("output", ["text", "json"])
def test_the_exit_code_says_whether_a_pod_stays_pending(output):
    assert explain(PLACED, "-o", output).exit_code == 0
    assert explain(PENDING, "-o", output).exit_code == 1
    assert explain(PENDING, "-o", output, "--pod", "shop/cart-1").exit_code == 1


def test_text_leads_with_the_answer():
    result = explain("-", text=as_yaml(node("a", 1), node("b"), pod("p", "2")))
    assert result.stdout.splitlines()[:6] == [
        "2 nodes, 1 running, 0 pending",
        "",
        "default/p  Scheduled on b",
        "  Only b fits: the other node is too small for 2 cpu.",
        "",
        "  2 nodes > NodeResourcesFit -1 > 1 left",
    ]


def test_one_pod_gets_evidence_on_any_node():
    text = explain(PENDING, "--pod", "shop/checkout-2", "--node", "general-3").stdout
    assert "InterPodAffinity rejects general-3" in text
    assert "shop/checkout-0" in text


def test_a_preemption_lists_its_candidates():
    text = explain(str(EXAMPLES / "03-preemption.yaml")).stdout
    assert "worker-1   1               10            media/encoder-0" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.yaml"], "schedviz: missing.yaml: no such file or directory\n"),
        (["-"], "schedviz: standard input:1: Pod p: spec.containers[0].resources.requests.cpu: "),
        (
            [PENDING, "--pod", "shop/checkout-2", "--node", "general-9"],
            'schedviz: no node is named "general-9"; did you',
        ),
    ],
)
def test_bad_input_exits_2_with_a_message_and_no_report(arguments, message):
    result = explain(*arguments, text=as_yaml(pod("p", "lots")))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(message)


# Starting is most of what a small input costs. docs/development.md says where each is imported.
ONLY_WHEN_NEEDED = {
    *("celery", "django", "psutil", "pygments", "requests", "rich", "sqlite3", "urllib3"),
    *("cel_expr_python", "cronsim", "http", "re2", "semver", "ssl", "yaml"),
    "schedviz.analysis.explain.recorded",
    "schedviz.analysis.fixes",
    "schedviz.analysis.studies",
    "schedviz.simulation.autoscalers.karpenter.scheduling",
    "schedviz.simulation.steps.actions",
}


def test_the_same_input_gives_the_same_bytes_and_imports_only_what_it_needs(tmp_path):
    dump = tmp_path / "dump.json"
    dump.write_text(json.dumps(varied(10)))
    program = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); import schedviz.__main__"
    command = [sys.executable, "-c", program, "explain", dump, "-o", "json"]
    runs = [
        subprocess.run(command, capture_output=True, env={"PYTHONHASHSEED": seed}) for seed in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert json.loads(runs[0].stdout)["summary"]["nodes"] == 10
    imported = set(runs[0].stderr.decode().split())
    assert "numpy" in imported
    assert not imported & ONLY_WHEN_NEEDED


def test_the_python_api_gives_the_same_report():
    assert schedviz.explain(PENDING) == json.loads(explain(PENDING, "-o", "json").stdout)
    with pytest.raises(schedviz.InputError) as caught:
        schedviz.explain("missing.yaml")
    assert caught.value.file == "missing.yaml"


def test_text_has_fixes_figures_and_why_not():
    cluster = as_yaml(node("a", 2), node("b", 1), pod("x", "1", on="a"), pod("p", "1200m"))
    lines = explain("-", "--pod=p", "--node=b", "--fixes", text=cluster).stdout.splitlines()
    for line in (
        "  Why not b?",
        "  Fix 1: Lower its cpu request from 1200m to 1.",
        '    +        cpu: "1"',
        "    This pod   1200m  ####################  200m short",
    ):
        assert line in lines
