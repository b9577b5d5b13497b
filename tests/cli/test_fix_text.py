from schedviz.cli.text.answers import fix_lines
from tests.analysis.test_fix_harm import GPUS, METRICS, tainted
from tests.analysis.test_fix_owners import decided
from tests.builders import dumped, node


def test_a_fixs_first_line_marks_its_harm_and_the_next_tells_it():
    nodes = [node("a"), node("b", 2), tainted("g", "nvidia.com/gpu", status=GPUS)]
    fixes = decided(*nodes, *dumped(METRICS, None, "a"))["fixes"]
    lines = [str(line).strip() for line in fix_lines(fixes, None)]
    firsts = [place for place, line in enumerate(lines) if line.startswith("Fix ")]
    assert [lines[place] for place in firsts] == [
        "Fix 1: Add 1 node like a.",
        "Fix 2: [Outage] Lower its cpu request from 3 to 2.",
        "Fix 3: [Outage] [Warning] Tolerate nvidia.com/gpu:NoSchedule.",
    ]
    assert lines[firsts[1] + 1].startswith("Harm: It causes an outage")
