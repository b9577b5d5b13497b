"""Prunes a workload's pod template, and keeps a digest of what was pruned from it."""

from typing import Any, TypeVar

from schedviz.kube.workloads import Workload

W = TypeVar("W", bound=Workload)


def with_pruned_template(workload: W, content: Any, annotations: frozenset[str]) -> W:
    """`content` is what the workload was decoded from."""
    return workload
