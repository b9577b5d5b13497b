"""Quotas that the API server would refuse."""

import pytest

from schedviz.kube.errors import InputError
from tests.builders import bundle_of, observed, thing


def selecting(scope, operator, *values):
    expression = {"scopeName": scope, "operator": operator, "values": list(values)}
    return {"scopeSelector": {"matchExpressions": [expression]}}


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"hard": {"request.cpu": 1}}, 'cannot limit "request.cpu"; did you mean requests.cpu?'),
        ({"hard": {"cpu": 1}, "scopes": ["BestEffort"]}, "the scope BestEffort cannot limit cpu"),
        ({"scopes": ["Terminating", "NotTerminating"]}, "no pod is both"),
        (selecting("Terminating", "DoesNotExist"), "must be Exists"),
        (selecting("PriorityClass", "In"), "needs values"),
        (selecting("PriorityClass", "Exists", "high"), "takes no values"),
    ],
)
def test_an_invalid_quota_is_refused_unless_it_was_observed(spec, words):
    quota = thing("ResourceQuota", "team", spec=spec)
    with pytest.raises(InputError) as raised:
        bundle_of(quota)
    assert words in str(raised.value)
    assert bundle_of(observed(quota)).entries
