"""How a pod is made anew, for a change that the API server would not make in place."""

from msgspec.structs import replace

from schedviz.kube.pods import Pod


def as_new(before: Pod, written: Pod) -> Pod:
    """An observed pod, patched, as it would be submitted again: less what the cluster had filled in."""
    if not written.observed:
        return written
    old = before.spec
    spec = written.spec
    if spec.node_name == old.node_name:
        spec = replace(spec, node_name="")
    if spec.priority_class_name != old.priority_class_name and spec.priority == old.priority:
        spec = replace(spec, priority=None, preemption_policy=None)
    if spec.runtime_class_name != old.runtime_class_name and spec.overhead == old.overhead:
        spec = replace(spec, overhead={})
    return replace(submitted_again(written), spec=spec)


def submitted_again(pod: Pod) -> Pod:
    """Under the same name and as admitted, but with no node and no past."""
    metadata = replace(pod.metadata, uid="", creation_timestamp=None, deletion_timestamp=None)
    return Pod(metadata, replace(pod.spec, node_name=""))
