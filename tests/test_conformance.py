"""Every decision recorded from the real kube-scheduler."""

from pathlib import Path

import pytest

from conformance.compare import differences

CASES = sorted((Path(__file__).parent.parent / "conformance" / "cases").glob("*.yaml"))
assert CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_agrees_with_kube_scheduler(case):
    assert differences(case) == []
