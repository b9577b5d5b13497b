"""The annotations by which a namespace gives its pods a node selector and tolerations.

They have an effect only where the PodNodeSelector or PodTolerationRestriction plugin is turned on.
"""

import msgspec

from schedviz.kube.meta import Labels, ObjectMeta
from schedviz.kube.taints import Toleration

_NODE_SELECTORS = ("scheduler.alpha.kubernetes.io/node-selector", "openshift.io/node-selector")
_TOLERATIONS = "scheduler.alpha.kubernetes.io/defaultTolerations"

ANNOTATIONS = frozenset((*_NODE_SELECTORS, _TOLERATIONS))


def node_selector_of(namespace: ObjectMeta) -> Labels:
    written = ",".join(namespace.annotations.get(key, "") for key in _NODE_SELECTORS)
    pairs = (each.partition("=") for each in written.split(","))
    return {key.strip(): value.strip() for key, sign, value in pairs if sign}


def tolerations_of(namespace: ObjectMeta) -> tuple[Toleration, ...]:
    try:
        written = namespace.annotations.get(_TOLERATIONS, "[]")
        found = msgspec.json.decode(written, type=tuple[Toleration, ...])
    except (msgspec.DecodeError, RecursionError):
        return ()
    return tuple(each.plain for each in found)
