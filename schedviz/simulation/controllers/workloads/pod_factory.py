"""What a reconciler makes its pods from: a template, or a pod that was observed."""

import hashlib
from typing import NamedTuple

from msgspec.structs import replace

from schedviz.kube.apiserver.defaults import (
    has_label_keys,
    with_label_keys_merged,
    without_label_keys_merged,
)
from schedviz.kube.argo import ROLLOUT_HASH
from schedviz.kube.meta import Labels, ObjectMeta, OwnerReference, fingerprint
from schedviz.kube.pods import DELETION_COST, Pod, PodSpec
from schedviz.kube.workloads import PodTemplate
from schedviz.simulation.ownership import TEMPLATE_HASH

REVISION_HASH = "controller-revision-hash"
POD_NAME = "statefulset.kubernetes.io/pod-name"
POD_INDEX = "apps.kubernetes.io/pod-index"
TEMPLATE_GENERATION = "pod-template-generation"
COMPLETION_INDEX = "batch.kubernetes.io/job-completion-index"
JOB_NAME = ("job-name", "batch.kubernetes.io/job-name")
JOB_UID = ("controller-uid", "batch.kubernetes.io/controller-uid")

_PER_POD = (POD_NAME, POD_INDEX, COMPLETION_INDEX)
_FROM_CONTROLLERS = (
    TEMPLATE_HASH,
    ROLLOUT_HASH,
    REVISION_HASH,
    TEMPLATE_GENERATION,
    *_PER_POD,
    *JOB_NAME,
    *JOB_UID,
)
# Kubernetes leaves out vowels and look-alikes, so that no name spells a word.
_ALPHABET = "bcdfghjklmnpqrstvwxz2456789"


class PodFactory(NamedTuple):
    """Makes the pods of one revision of a workload."""

    labels: Labels
    annotations: dict[str, str]
    spec: PodSpec
    makes_copies: bool = False  # Of an observed pod, which has all that admission and webhooks add.

    @classmethod
    def from_template(cls, template: PodTemplate, labels: Labels) -> "PodFactory":
        """`labels` are those that the controller adds."""
        written = template.metadata
        annotations = {
            k: v for k, v in written.annotations.items() if not k.startswith("schedviz/")
        }
        return cls(written.labels | labels, annotations, template.spec)

    @classmethod
    def from_pod(cls, pod: Pod, template: PodTemplate | None) -> "PodFactory":
        node_name = template.spec.node_name if template else ""
        # An untouched spec shares the pod's template in the scheduler, and all that is known of it.
        spec = without_label_keys_merged(pod.spec) if has_label_keys(pod.spec) else pod.spec
        return cls(
            {key: value for key, value in pod.metadata.labels.items() if key not in _PER_POD},
            {key: value for key, value in pod.metadata.annotations.items() if key != DELETION_COST},
            replace(spec, node_name=node_name),
            makes_copies=True,
        )

    def make(self, namespace: str, name: str, owner: OwnerReference, labels: Labels) -> Pod:
        labels = self.labels | labels if labels else self.labels
        metadata = ObjectMeta(name, "", namespace, "", labels, self.annotations, (owner,))
        if self.makes_copies and has_label_keys(self.spec):
            return Pod(metadata, with_label_keys_merged(self.spec, labels))
        return Pod(metadata, self.spec)


def template_behind(pod: Pod) -> PodTemplate:
    """As near as a pod tells. It has no digest, which marks it as inferred."""
    factory = PodFactory.from_pod(pod, None)
    metadata = ObjectMeta(labels=own_labels(factory.labels), annotations=factory.annotations)
    return PodTemplate(metadata, without_label_keys_merged(factory.spec))


def own_labels(labels: Labels) -> Labels:
    return {key: value for key, value in labels.items() if key not in _FROM_CONTROLLERS}


def container_names(spec: PodSpec) -> set[str]:
    return {each.name for each in (*spec.init_containers, *spec.containers)}


def hash_of(value: object) -> str:
    digest = hashlib.sha256(fingerprint(value)).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:10])
