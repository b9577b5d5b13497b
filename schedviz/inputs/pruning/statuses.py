"""Prunes statuses to what tells why something is not running. A healthy object keeps no message."""

from typing import TypeVar

from msgspec.structs import replace

from schedviz.inputs.pruning import messages
from schedviz.kube.conditions import Condition, Status
from schedviz.kube.credentials import clean_message
from schedviz.kube.pods import ContainerState, ContainerStatus, PodStatus, Waiting

S = TypeVar("S", bound=Status)

_POD_CONDITIONS = ("PodScheduled", "Ready", "DisruptionTarget", "PodResizePending")
# Why a kubelet refuses a pod, besides OutOfcpu and its kin.
_REJECTIONS = frozenset(
    (
        "AppArmor",
        "InitContainerRestartPolicyForbidden",
        "InvalidNodeInfo",
        "NodeAffinity",
        "NodeName",
        "NodePorts",
        "NodeShutdown",
        "PodFeatureUnsupported",
        "PodLevelResourcesNotSupported",
        "PodOSNotSupported",
        "PodOSSelectorNodeLabelDoesNotMatch",
        "SMTAlignmentError",
        "SupplementalGroupsPolicyNotSupported",
        "SysctlForbidden",
        "TaintToleration",
        "TopologyAffinityError",
        "UnexpectedAdmissionError",
        "VolumeAttachmentLimitExceeded",
    )
)
# A container that failed to start or crashed may have its command or its output in the message.
_WAITS_WITH_A_MESSAGE = frozenset(
    (
        "CreateContainerConfigError",
        "ErrImageNeverPull",
        "ErrImagePull",
        "ImageInspectError",
        "ImagePullBackOff",
        "InvalidImageName",
        "RegistryUnavailable",
        "SignatureValidationFailed",
    )
)
# The conditions of workloads and of Kueue's kinds that explain something, by type and status.
# Those with no pruner keep only their reason.
_CONDITIONS: dict[tuple[str, str], messages.Pruner | None] = {
    ("ReplicaFailure", "True"): messages.of_admission,
    ("Progressing", "False"): messages.of_admission,
    ("InvalidSpec", "True"): messages.of_admission,
    ("Paused", "True"): None,
    ("Suspended", "True"): messages.as_written,
    ("Complete", "True"): None,
    ("SuccessCriteriaMet", "True"): None,
    ("Failed", "True"): messages.as_written,
    ("FailureTarget", "True"): messages.as_written,
    ("QuotaReserved", "True"): None,
    ("QuotaReserved", "False"): messages.as_written,
    ("Admitted", "True"): None,
    ("Admitted", "False"): messages.as_written,
    ("Evicted", "True"): messages.as_written,
    ("Requeued", "False"): messages.as_written,
    ("Finished", "True"): None,
    ("Active", "True"): None,
    ("Active", "False"): messages.as_written,
}


def is_rejection(reason: str, message: str) -> bool:
    """Whether a kubelet said this as it refused a pod. Evicted is also its word for ending one."""
    if reason.startswith("OutOf") or reason in _REJECTIONS:
        return True
    return message.startswith(("Pod was rejected", "The node had condition", "Pod The node had"))


def pruned_pod_status(status: PodStatus) -> PodStatus:
    message = status.message
    if message:
        is_kept = status.reason == "NodeLost" or is_rejection(status.reason, message)
        message = messages.as_written(message) if is_kept else ""
    conditions = [
        _pruned_pod_condition(each) if each.message else each
        for each in status.conditions
        if each.type in _POD_CONDITIONS
    ]
    return replace(
        status,
        message=message,
        conditions=tuple(conditions),
        container_statuses=tuple(map(_pruned_container, status.container_statuses)),
        init_container_statuses=tuple(map(_pruned_container, status.init_container_statuses)),
    )


def pruned_status(status: S) -> S:
    """For a workload, or one of Kueue's kinds."""
    conditions = (each for each in status.conditions if (each.type, each.status) in _CONDITIONS)
    return replace(status, conditions=tuple(map(_pruned_condition, conditions)))


def _pruned_pod_condition(condition: Condition) -> Condition:
    if condition.type != "PodScheduled":
        return replace(condition, message="")
    message = condition.message  # Not shortened, as it is compared with our own.
    message = clean_message(message if message.isprintable() else messages.one_line(message))
    return replace(condition, message=message)


def _pruned_container(status: ContainerStatus) -> ContainerStatus:
    waiting = status.state.waiting
    if waiting is None:
        # Only the default itself is left out when this is stored, and not a value equal to it.
        return ContainerStatus(status.name, status.resources, status.allocated_resources)
    is_kept = waiting.reason in _WAITS_WITH_A_MESSAGE
    message = messages.of_driver(waiting.message) if is_kept else ""
    return replace(
        status, state=ContainerState(Waiting(messages.as_written(waiting.reason), message))
    )


def _pruned_condition(condition: Condition) -> Condition:
    pruner = _CONDITIONS[condition.type, condition.status]
    if condition.reason == "ProgressDeadlineExceeded":
        pruner = messages.as_written
    return replace(condition, message=pruner(condition.message) if pruner else "")
