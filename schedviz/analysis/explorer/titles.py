"""An action in a few words, such as "Drain zone-b"."""

import re
from collections.abc import Sequence
from typing import Any

from schedviz.analysis.explorer.actions import setting_in, step_in
from schedviz.inputs import scenario
from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.errors import InputError
from schedviz.kube.objects import BETA_ZONE_LABEL, ZONE_LABEL
from schedviz.kube.pools import POOL_LABELS
from schedviz.words import counted, listed, shortened

_LONGEST = 160
_ONE_LABEL = re.compile(r"(?P<key>[\w./-]+)(=(?P<value>[\w.-]+)| in \((?P<values>[\w.,-]+)\))")
_BOUNDS = {"min": "minimum", "max": "maximum"}


def title_of(action: str) -> str:
    """One that cannot be read stands as it was written."""
    setting = setting_in(action)
    try:
        title = _of_setting(setting) if setting else _of_step(step_in(action))
    except InputError:
        title = action
    return shortened(title, _LONGEST)


def title_of_tray(tray: Sequence[str]) -> str:
    others = len(tray) - 1
    return title_of(tray[0]) + f", and {counted(others, 'more action')}" * bool(others)


def _of_setting(setting: dict[str, str]) -> str:
    [(name, value)] = setting.items()
    return f"Play on Kubernetes {value}" if name == "kubernetes" else f"Schedule as {value}"


def _of_step(step: scenario.Step) -> str:
    return _about_nodes(step) or _about_an_object(step) or _about_the_cluster(step)


def _about_nodes(step: scenario.Step) -> str:
    if step.drain:
        return f"Drain {_nodes(step.drain)}{', by force' * step.drain.force}"
    if step.taint:
        taint = step.taint.taint.strip()
        if taint.endswith("-"):
            return f"Remove the taint {taint[:-1]} from {_nodes(step.taint)}"
        return f"Taint {_nodes(step.taint)} with {taint}"
    if step.label:
        labels = [f"{key}={value}" for key, value in step.label.labels.items()]
        labels += (f"no {key}" for key in step.label.remove)
        return f"Label {_nodes(step.label)} with {listed(labels, 2)}"
    if step.add_nodes:
        like = f" like {step.add_nodes.like}" if step.add_nodes.like else ""
        return f"Add {counted(step.add_nodes.count, 'node')}{like}"
    choices = {
        "Lose": step.fail,
        "Cordon": step.cordon,
        "Uncordon": step.uncordon,
        "Replace": step.replace_nodes,
        "Consolidate": step.consolidate,
    }
    return next((f"{verb} {_nodes(each)}" for verb, each in choices.items() if each), "")


def _about_an_object(step: scenario.Step) -> str:
    if step.scale:
        replicas = step.scale.replicas
        size = f"{replicas:,}" if isinstance(replicas, int) else f"its {_BOUNDS[replicas]}"
        where = f" in {step.scale.namespace}" if step.scale.namespace else ""
        whom = _key(step.scale) if step.scale.name else f"every autoscaled workload{where}"
        return f"Scale {whom} to {size}"
    if step.patch:
        if requests := _requests_in(step.patch.merge):
            return f"Request {listed(requests)} for {_key(step.patch)}"
        return f"Patch {step.patch.kind} {_key(step.patch)}"
    if step.delete:
        return f"Delete {step.delete.kind} {_key(step.delete)}"
    return f"Restart {_key(step.restart)}" if step.restart else ""


def _about_the_cluster(step: scenario.Step) -> str:
    if step.reschedule:
        profile = f" under {step.reschedule.profile}" if step.reschedule.profile else ""
        is_partial = step.reschedule.namespace or step.reschedule.selector
        return f"Place {'some' if is_partial else 'the'} running pods afresh{profile}"
    if step.set_node_pool:
        return f"Resize pool {step.set_node_pool.name}"
    if step.replace_drifted:
        return "Replace the drifted nodes"
    return f"Apply {listed([each.title for each in step.apply or ()], 2) or 'nothing'}"


def _nodes(choice: scenario.NodeChoice) -> str:
    if choice.nodes:
        return counted(len(choice.nodes), "node") if choice.nodes[2:] else listed(choice.nodes)
    if isinstance(choice, scenario.Fail) and choice.zone:
        return choice.zone
    found = _ONE_LABEL.fullmatch(choice.selector)
    values = (found["value"] or found["values"]).split(",") if found else []
    if found and found["key"] in (ZONE_LABEL, BETA_ZONE_LABEL):
        return listed(values)
    if found and found["key"] in POOL_LABELS:
        return f"pool{'s' * bool(values[1:])} {listed(values)}"
    return f"the nodes with {choice.selector}" if choice.selector else "the cluster"


def _key(reference: scenario.Reference) -> str:
    return "/".join(filter(None, (reference.namespace, reference.name)))


def _requests_in(merge: dict[str, Any]) -> list[str]:
    """Such as "2 cpu". Empty unless the patch only changes containers' resources."""
    containers = value_at(merge, "spec", "template", "spec", "containers")
    is_only_that = merge == {"spec": {"template": {"spec": {"containers": containers}}}}
    if not (is_only_that and isinstance(containers, list)):
        return []
    amounts: list[str] = []
    for container in containers:
        requests = value_at(container, "resources", "requests")
        if not isinstance(requests, dict) or container.keys() != {"name", "resources"}:
            return []
        amounts += (f"{amount} {name}" for name, amount in requests.items() if amount is not None)
    return amounts
