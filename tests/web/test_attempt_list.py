import pytest
from django.template.loader import render_to_string


@pytest.mark.parametrize(("numbers", "has_gap"), [([1, 2, 3], False), ([1, 2, 501], True)])
def test_a_gap_in_a_pods_attempts_is_explained(numbers, has_gap):
    attempts = [{"attempt": each, "index": each, "outcome": "Unschedulable"} for each in numbers]
    page = render_to_string("scenarios/decision/attempts.html", {"attempts": attempts})
    assert page.count("An attempt that is not listed met the same cluster") == has_gap
