"""New nodes, with the objects that their kubelets and drivers would publish."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from schedviz.inputs.scenario import NodeShape
from schedviz.kube.devices import ResourceSlice
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import ObjectMeta
from schedviz.kube.objects import Node
from schedviz.kube.storage import CSINode
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.new_nodes import new_nodes
from schedviz.simulation.store.object_store import ObjectStore


class NodeSupply(Forkable):
    """A source of new nodes of one shape. Constructing it raises FieldError.

    Its model may be a node that has been lost, or that later is.
    """

    def __init__(self, store: ObjectStore, shape: NodeShape) -> None:
        self._store = store
        self.shape = shape
        catalog = store.snapshot.catalog
        first = store.initial.nodes
        if shape.like in first.index and shape.like not in store.snapshot.nodes.index:
            self.model = first.get(shape.like)
            catalog = store.initial.catalog
        else:
            self.model = store.node_named(shape.like, "like") if shape.like else None
        self._drivers = catalog.get(CSINode, shape.like)
        slices = catalog.all(ResourceSlice) if shape.like else ()
        self._slices = [each for each in slices if each.spec.node_name == shape.like]
        self.nodes()  # Checks the shape.

    def nodes(self, zone: str = "", taken: Container[str] | None = None) -> Iterator[Node]:
        shape = replace(self.shape, zones=(zone,)) if zone else self.shape
        return new_nodes(shape, self.model, self._store.node_names if taken is None else taken)

    def with_companions(self, node: Node) -> Iterator[ClusterObject]:
        yield node
        if drivers := self._drivers:
            yield CSINode(
                ObjectMeta(node.name, annotations=drivers.metadata.annotations), drivers.spec
            )
        for number, each in enumerate(self._slices):
            name = each.spec.pool.name
            name = node.name if name == self.shape.like else f"{node.name}/{name}"
            spec = replace(each.spec, node_name=node.name, pool=replace(each.spec.pool, name=name))
            yield ResourceSlice(ObjectMeta(f"{node.name}-devices-{number}"), spec)

    def add(self, nodes: list[Node]) -> None:
        self._store.put(each for node in nodes for each in self.with_companions(node))
        if self.model:
            self._store.node_models |= {node.name: self.model.name for node in nodes}
