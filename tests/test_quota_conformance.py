"""What the real API server and quota controller said of seeded namespaces."""

import copy

import pytest

from conformance.quotas.commands import OF_DEVICES, read_recording
from conformance.quotas.compare import differences

RECORDING = read_recording()
CASES, VERSION = RECORDING["cases"], RECORDING["kubernetes"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["namespace"])
def test_agrees_with_kubernetes(case):
    assert list(differences(case, VERSION)) == []


def test_devices_count_as_their_extended_resources_as_in_kubernetes():
    recording = read_recording(OF_DEVICES)
    found = [differences(case, recording["kubernetes"]) for case in recording["cases"]]
    assert [list(each) for each in found] == [[]] * 30


@pytest.mark.parametrize("words", ["", "exceeded quota", "must specify"])
def test_a_changed_verdict_is_noticed(words):
    def first_in(case):
        alike = (each for each in case["candidates"] if bool(each["refusal"]) == bool(words))
        return next((each for each in alike if words in each["refusal"]), None)

    case = copy.deepcopy(next(filter(first_in, CASES)))
    first_in(case)["refusal"] += "!"
    assert len(list(differences(case, VERSION))) == 1
