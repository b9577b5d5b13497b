"""Steps can name the nodes that autoscalers launch, though the dry run never sees those."""

import pytest

from schedviz.kube.errors import InputError
from tests.autoscaler_builders import full, member, status_map
from tests.builders import finished_run_of, initial_state_of, node, scenario, workload
from tests.karpenter_builders import POOL, catalog, node_pool

WEB = workload("Deployment", "web", 1)
KARPENTER = (node("small", cpu="100m"), node_pool(), catalog(), WEB)
POOLS = scenario(nodePools=[{"name": "general", "size": {"cpu": 2, "memory": "4Gi"}, "max": 2}])
GROUPS = (member("a-1"), *full(member("a-1")), status_map(a=(0, 3)), WEB)


@pytest.mark.parametrize(
    ("objects", "name"), [(KARPENTER, "general-1"), ((POOLS, WEB), "general-1"), (GROUPS, "a-2")]
)
def test_a_step_names_a_node_that_was_launched(objects, name):
    steps = [{"addNodes": {"like": name}}, {"cordon": {"nodes": [name, f"{name}-new-1"]}}]
    added, cordoned = finished_run_of(*objects, scenario(*steps)).ended.steps
    assert added["text"].startswith(f"Added 1 node like {name}")
    assert cordoned["text"] == f"Cordoned {name} and {name}-new-1."


def test_a_selector_names_a_pool_that_starts_empty():
    step = {"fail": {"selector": f"{POOL}=general"}}
    [lost] = finished_run_of(*KARPENTER, scenario(step)).ended.steps
    assert lost["text"].startswith("Lost general-1")


@pytest.mark.parametrize(
    "choice", [{"nodes": ["genral-1"]}, {"nodes": ["general-1", "smal"]}, {"selector": "a=b"}]
)
def test_the_dry_run_still_refuses_a_slip(choice):
    with pytest.raises(InputError, match=r"no Node is named|no node matches"):
        initial_state_of(*KARPENTER, scenario({"drain": choice}))


def test_the_run_refuses_a_node_that_never_came():
    with pytest.raises(InputError, match='no Node is named "general-9"'):
        finished_run_of(*KARPENTER, scenario({"drain": {"nodes": ["general-9"]}}))
