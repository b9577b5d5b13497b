"""Gives one workload's new pods what the dump shows that the cluster's admission would."""

from msgspec.structs import replace

from schedviz.kube import injectors, namespaces
from schedviz.kube.apiserver.defaults import with_requests_from_limits
from schedviz.kube.autoscaling import VPA_UPDATES
from schedviz.kube.meta import Labels, ObjectMeta
from schedviz.kube.objects import Namespace
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.taints import Toleration
from schedviz.kube.workloads import PodTemplate
from schedviz.scheduler.state.forking import Forkable
from schedviz.simulation.controllers.workloads import resizing
from schedviz.simulation.controllers.workloads.additions import NOTHING, Additions
from schedviz.simulation.controllers.workloads.differences import is_inferred
from schedviz.simulation.controllers.workloads.observed_admission import (
    ObservedAdmission,
    additions_to,
    extended_tolerations,
    likely_additions,
)
from schedviz.simulation.controllers.workloads.own_templates import own_template
from schedviz.simulation.controllers.workloads.pod_factory import (
    REVISION_HASH,
    PodFactory,
    container_names,
)
from schedviz.simulation.controllers.workloads.scalers import vertical_scaler_of
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.store.object_store import ObjectStore
from schedviz.words import listed


class PodAdmission(Forkable):
    """Makes a workload's pod factories. Its own pods are the best evidence, and then its neighbours'."""

    def __init__(self, id: WorkloadId, pods: list[Pod], store: ObjectStore) -> None:
        self._id = id
        self._store = store
        self._pods = tuple(pods)
        self._model: Pod | None = None
        self._shown: Additions | None = None
        self.text = ""  # What the latest factory from a template adds, in sentences.
        # False while some injector is asked for whose sidecar no pod shows.
        self.knows_sidecars = any(pod.observed for pod in pods)

    @property
    def has_learnt(self) -> bool:
        return self._shown is not None

    def learn_from(self, model: Pod, template: PodTemplate) -> None:
        """`template` stands in for the model's own, if the dump lacks that."""
        self._model = model
        shown = additions_to(model, self._siblings_of(model), self._store.initial)
        self._shown = shown or likely_additions(model.spec, template.spec)

    def copying(self, pod: Pod, template: PodTemplate | None) -> PodFactory:
        """For pods like this one as it was created, before any resize."""
        factory = PodFactory.from_pod(pod, template)
        spec = self._recommended(self._first_sized(pod, factory.spec))
        return factory if spec is factory.spec else factory._replace(spec=spec)

    def as_created(self, pod: Pod) -> Pod:
        """At the size that it had before any resize, as far as the dump shows."""
        spec = self._first_sized(pod, pod.spec)
        return pod if spec is pod.spec else replace(pod, spec=spec)

    def as_made_anew(self, pod: Pod) -> Pod:
        """At the size that its replacement would have."""
        spec = self._recommended(self._first_sized(pod, pod.spec)) if pod.observed else pod.spec
        return pod if spec is pod.spec else replace(pod, spec=spec)

    def factory_for(self, template: PodTemplate, labels: Labels) -> PodFactory:
        """`labels` are those that the controller adds."""
        factory = PodFactory.from_template(template, labels)
        if is_inferred(template):  # It is a pod's, and so has been through admission.
            return factory._replace(spec=self._recommended(factory.spec))
        sentences: list[str] = []
        carried = self._still_applying(template)
        spec = carried.added_to(template.spec)
        if names := [n for n in carried.sidecars.names if n not in container_names(template.spec)]:
            verb = "keep the injected" if self._model else "get their neighbours'"
            sentences.append(f"New pods {verb} {listed(names)}.")
        spec = self._with_sidecars(spec, template.metadata, sentences)
        spec = self._with_plugins(spec)
        if added := list(
            Additions.between(template.spec, with_requests_from_limits(spec)).in_words()
        ):
            sentences.append(f"New pods get {listed(added, 5)}, as admission gave observed ones.")
        sized = self._recommended(self._sized_as_the_model(spec))
        if sized != spec:
            sentences.append("New pods get the requests that their VerticalPodAutoscaler sets.")
        self.text = " ".join(sentences)
        return factory._replace(labels=carried.labels | factory.labels, spec=sized)

    def as_admitted_with(self, pod: PodTemplate, template: PodTemplate) -> PodFactory:
        """For a comparison with the template behind a pod: what would it have become beside that pod?"""
        spec = self._with_plugins(likely_additions(pod.spec, template.spec).added_to(template.spec))
        if VPA_UPDATES in pod.metadata.annotations:
            spec = resizing.as_sized_by_a_vpa(spec, pod.spec)
        return PodFactory.from_template(template, {})._replace(spec=spec)

    @property
    def _cluster(self) -> ObservedAdmission:
        return self._store.initial.derive(ObservedAdmission)

    @property
    def _namespace(self) -> ObjectMeta:
        found = self._store.snapshot.catalog.get(Namespace, self._id.namespace)
        return found.metadata if found else ObjectMeta(self._id.namespace)

    def _siblings_of(self, pod: Pod) -> list[Pod]:
        """The pods of its revision."""
        revision = pod.metadata.controller, pod.metadata.labels.get(REVISION_HASH)
        return [
            each
            for each in self._pods
            if (each.metadata.controller, each.metadata.labels.get(REVISION_HASH)) == revision
        ]

    def _switches(self, template: ObjectMeta) -> dict[str, bool]:
        around = self._namespace
        implied = dict.fromkeys(self._cluster.meshes_in(self._id.namespace), True)
        return implied | injectors.switches(
            around.labels, around.annotations, template.labels, template.annotations
        )

    def _still_applying(self, template: PodTemplate) -> Additions:
        """What was shown, less what came with something that this template or namespace lacks."""
        shown = self._shown or self._cluster.common_to(self._id.namespace)
        if shown == NOTHING:
            return shown
        shown = self._less_withdrawn_sidecars(shown, template)
        shown = self._less_old_runtime(shown, template.spec)
        shown = self._less_namespace_defaults(shown)
        needed = extended_tolerations(shown.added_to(template.spec))
        unneeded = [each for each in self._extended_before(shown) if each not in needed]
        return shown._replace(tolerations=tuple(t for t in shown.tolerations if t not in unneeded))

    def _less_withdrawn_sidecars(self, shown: Additions, template: PodTemplate) -> Additions:
        switches = self._switches(template.metadata)
        asked_before = self._asked_before()
        withdrawn = {each for each in (*asked_before, *switches) if not switches.get(each)}
        if template.spec.host_network and not (self._model and self._model.spec.host_network):
            withdrawn |= injectors.MESHES
        sources = {name: injectors.injector_of(name) for name in shown.sidecars.names}
        # A container of an unknown name came from an injector that was asked and shows no other.
        unseen = next((each for each in asked_before if each not in sources.values()), "")
        if dropped := {name for name, each in sources.items() if (each or unseen) in withdrawn}:
            shown = shown._replace(sidecars=shown.sidecars.without(dropped), labels={})
        return shown if shown.sidecars.names else shown._replace(volumes=())

    def _less_old_runtime(self, shown: Additions, spec: PodSpec) -> Additions:
        """What a RuntimeClass that the input lacks may have added goes with that class."""
        before = self._model.spec.runtime_class_name if self._model else ""
        is_known = before in self._store.initial.catalog.of_kind("RuntimeClass")
        after = shown.added_to(spec).runtime_class_name
        if not before or is_known or before == after:
            return shown
        return shown._replace(overhead={}, node_selector={}, tolerations=())

    def _less_namespace_defaults(self, shown: Additions) -> Additions:
        """They are added again as the namespace now states them."""
        before = self._cluster.namespace(self._id.namespace)
        selector = namespaces.node_selector_of(before).items()
        tolerations = namespaces.tolerations_of(before)
        if selector and selector <= shown.node_selector.items():
            shown = shown._replace(
                node_selector=dict(sorted(shown.node_selector.items() - selector))
            )
        return shown._replace(
            tolerations=tuple(t for t in shown.tolerations if t not in tolerations)
        )

    def _extended_before(self, shown: Additions) -> list[Toleration]:
        """The tolerations that came with a request for an extended resource."""
        if self._model:
            return extended_tolerations(self._model.spec)
        resources = self._store.initial.derive(_extended_resources)
        return [each for each in shown.tolerations if each.key in resources]

    def _asked_before(self) -> list[str]:
        """The injectors that the observed namespace or template asked for."""
        own = own_template(self._model, self._store.initial) if self._model else None
        # Injectors annotate the pod, so its template is the better witness.
        written = own.template.metadata if own else ObjectMeta()
        around = self._cluster.namespace(self._id.namespace)
        return injectors.injectors_for(
            around.labels, around.annotations, written.labels, written.annotations
        )

    def _with_sidecars(self, spec: PodSpec, template: ObjectMeta, sentences: list[str]) -> PodSpec:
        """Those that are asked for, and that the workload's own pods do not show."""
        self.knows_sidecars = True
        asked = [injector for injector, is_on in self._switches(template).items() if is_on]
        for injector in asked:
            is_there = injector in map(injectors.injector_of, container_names(spec))
            if is_there or (spec.host_network and injector in injectors.MESHES):
                continue
            injection = self._cluster.injection_by(injector, self._id.namespace)
            if injection is None:
                # If it was asked before and added nothing, it is not there to be asked.
                model = self._model
                self.knows_sidecars &= bool(model and injector in self._cluster.injectors_of(model))
            elif names := injection.sidecars.without(container_names(spec)).names:
                spec = injection.sidecars.added_to(spec)
                sentences.append(
                    f"New pods get {listed(names)}, as {injector} injected into {injection.pod}."
                )
        return spec

    def _with_plugins(self, spec: PodSpec) -> PodSpec:
        """The admission plugins that are off by default, if the dump shows them at work."""
        selector = namespaces.node_selector_of(self._namespace)
        if selector and self._cluster.selects_nodes_by_namespace:
            spec = Additions(node_selector=selector).added_to(spec)
        return with_plugins_tolerations(spec, self._id.namespace, self._store)

    def _first_sized(self, pod: Pod, spec: PodSpec) -> PodSpec:
        initial = self._store.initial
        if not pod.observed or self._keeps_size_from_a_vpa(pod):
            return spec
        if resizing.has_first_size(pod, initial) and not resizing.was_sized_by_a_vpa(pod):
            return spec
        siblings = self._siblings_of(pod) if pod.metadata.generation > 1 else []
        untouched = filter(resizing.is_untouched, siblings)
        own = own_template(pod, initial)
        is_own = own and (own.is_likely or pod.metadata.generation > 1)
        model = next(untouched, None) or (own.template if own and is_own else None)
        return resizing.sized_as(spec, model.spec) if model else spec

    def _sized_as_the_model(self, spec: PodSpec) -> PodSpec:
        model = self._model
        if model and self._keeps_size_from_a_vpa(model):
            return resizing.as_sized_by_a_vpa(spec, model.spec)
        return spec

    def _keeps_size_from_a_vpa(self, pod: Pod) -> bool:
        """Whether a new pod would get what this one has, for want of a recommendation to go by."""
        catalog = self._store.snapshot.catalog
        scaler = vertical_scaler_of(self._id, catalog)
        if scaler:
            return scaler.is_on and not scaler.recommendations and scaler.observed
        was_deleted = vertical_scaler_of(self._id, self._store.initial.catalog) is not None
        return resizing.was_sized_by_a_vpa(pod) and not was_deleted

    def _recommended(self, spec: PodSpec) -> PodSpec:
        scaler = vertical_scaler_of(self._id, self._store.snapshot.catalog)
        if scaler and scaler.is_on and scaler.recommendations:
            return resizing.as_recommended(spec, scaler)
        return spec

    def is_size_unknown(self) -> bool:
        """It has a VerticalPodAutoscaler, and neither that nor a pod shows what it will set."""
        scaler = vertical_scaler_of(self._id, self._store.snapshot.catalog)
        if not scaler or not scaler.is_on or scaler.recommendations:
            return False
        return not any(map(resizing.was_sized_by_a_vpa, self._pods))


def with_plugins_tolerations(spec: PodSpec, namespace: str, store: ObjectStore) -> PodSpec:
    """With those of its namespace and its extended resources, if the dump shows that pods get them."""
    cluster = store.initial.derive(ObservedAdmission)
    around = store.snapshot.catalog.get(Namespace, namespace)
    defaults = namespaces.tolerations_of(around.metadata) if around else ()
    extended = extended_tolerations(spec)
    tolerations = (
        *(defaults if defaults and cluster.tolerates_by_namespace else ()),
        *(extended if extended and cluster.tolerates_extended_resources else ()),
    )
    return Additions(tolerations=tolerations).added_to(spec) if tolerations else spec


def _extended_resources(initial: InitialState) -> frozenset[str]:
    return frozenset(
        t.key for each in initial.pods.templates for t in extended_tolerations(each.spec)
    )
