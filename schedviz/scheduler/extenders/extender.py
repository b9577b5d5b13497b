"""Calls one configured extender's filter, prioritize and preempt verbs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
import numpy as np

from schedviz.kube.config import ExtenderConfig
from schedviz.kube.durations import parse_duration
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import uid_of
from schedviz.outbound import is_allowed
from schedviz.scheduler.arrays import Ints, Mask, indices, nowhere, zeros
from schedviz.scheduler.extenders import transport, wire
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.extender import ExtenderError
from schedviz.scheduler.framework.plugin import IgnoresMoves
from schedviz.scheduler.framework.trace import FilterResult, Rejection, Scores, Victims
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.pods import PodInfo
from schedviz.words import printable

T = TypeVar("T")

_DEFAULT_TIMEOUT_SECONDS = 5
_SCORE_SCALE = 10  # Extenders score out of 10, and plugins out of 100.


class Extender(IgnoresMoves):
    """An HTTP extender, shown like a plugin and named by its place in the configuration.

    Its methods raise ExtenderError. The bind verb is never called: it would bind a real pod.
    """

    def __init__(self, config: ExtenderConfig, number: int) -> None:
        self.config = config
        self.number = number
        self.url = config.url_prefix.rstrip("/")
        if not self.url:
            raise FieldError("urlPrefix", "this field is required")
        if config.prioritize_verb and not config.weight:
            raise FieldError("weight", "an extender with a prioritizeVerb needs a positive weight")
        try:
            timeout = parse_duration(config.http_timeout) or _DEFAULT_TIMEOUT_SECONDS
        except ValueError as error:
            raise FieldError("httpTimeout", str(error)) from None
        self._timeout = min(timeout, transport.MAX_TIMEOUT_SECONDS)

    @property
    def name(self) -> str:
        return f"Extender{self.number}"

    def may_be_called(self, allowed_prefixes: Iterable[str]) -> bool:
        config = self.config
        verbs = filter(None, (config.filter_verb, config.prioritize_verb, config.preempt_verb))
        return all(
            is_allowed(f"{self.url}/{verb}", allowed_prefixes)
            and verb != config.bind_verb
            and verb.rpartition("/")[2].lower() != "bind"
            for verb in verbs
        )

    def is_interested_in(self, pod: PodInfo) -> bool:
        managed = {each.name for each in self.config.managed_resources}
        asked = (c.resources for c in (*pod.spec.containers, *pod.spec.init_containers))
        return not managed or any(managed & {*each.requests, *each.limits} for each in asked)

    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        return False  # An extender has no hints, so its pods wait for the flush.

    def filter(self, cycle: Cycle, asked: Mask) -> tuple[FilterResult, bool]:
        """Its result, and whether it answered with whole nodes instead of names."""
        reply = self._ask(
            self.config.filter_verb, self._arguments(cycle, indices(asked)), wire.FilterReply
        )
        if reply.error:
            raise ExtenderError(reply.error)
        by_name = self.config.node_cache_capable and reply.node_names is not None
        whole = [each.metadata.name for each in (reply.nodes and reply.nodes.items) or ()]
        nodes = cycle.snapshot.nodes
        dropped = asked.copy()
        for name in (reply.node_names if by_name else whole) or ():
            if name not in nodes.index or not asked[nodes.index[name]]:
                raise ExtenderError(f'it passed "{name}", which is not a node that it was sent')
            dropped[nodes.index[name]] = False
        resolvable = reply.failed_nodes or {}
        final = reply.failed_and_unresolvable_nodes or {}
        grouped: dict[tuple[str, bool], Mask] = defaultdict(lambda: nowhere(len(nodes)))
        for node in indices(dropped):
            name = nodes.names[node]
            reason = printable(final.get(name, resolvable.get(name, ""))[:1024])
            grouped[reason, name in final or name not in resolvable][node] = True
        rejections = (
            Rejection(mask, reason, f"a rejection by {self.name}", is_final)
            for (reason, is_final), mask in grouped.items()
        )
        return FilterResult(self.name, tuple(rejections), asked), not by_name

    def prioritize(self, cycle: Cycle, feasible: Ints) -> Scores:
        arguments = self._arguments(cycle, feasible)
        index = cycle.snapshot.nodes.index
        raw = zeros(len(cycle.snapshot.nodes))
        for each in self._ask(self.config.prioritize_verb, arguments, list[wire.HostPriority]):
            if each.host in index:
                raw[index[each.host]] += each.score
        return Scores(self.name, self.config.weight, raw[feasible] * _SCORE_SCALE, raw[feasible])

    def preempt(self, cycle: Cycle, victims: Victims) -> Victims:
        """The candidates that it keeps, with the victims that it wants on each."""
        snapshot = cycle.snapshot
        by_name = self.config.node_cache_capable
        offered: dict[str, Any] = defaultdict(lambda: {"Pods": [], "NumPDBViolations": 0})
        for node, row, breaks in zip(
            victims.nodes, victims.rows, victims.breaks_budget, strict=True
        ):
            pod = snapshot.as_object(snapshot.pods.infos[row])
            candidate = offered[snapshot.nodes.names[node]]
            candidate["Pods"].append({"UID": uid_of(pod)} if by_name else wire.on_the_wire(pod))
            candidate["NumPDBViolations"] += int(breaks)
        arguments = {
            "Pod": wire.on_the_wire(cycle.pod.object),
            "NodeNameToVictims": None if by_name else offered,
            "NodeNameToMetaVictims": offered if by_name else None,
        }
        kept = self._ask(
            self.config.preempt_verb, arguments, wire.PreemptReply
        ).node_name_to_meta_victims
        protected = set(victims.rows[victims.breaks_budget].tolist())
        rows: list[int] = []
        breaking: list[bool] = []
        for name, answer in sorted((kept or {}).items()):
            if not answer or not answer.pods:
                if not self.config.ignorable:
                    raise ExtenderError(f'expected at least one victim pod on node "{name}"')
                continue
            own = _rows_on(cycle, name, [each.uid for each in answer.pods])
            # It gives only a count of violations, so those that we knew of come first.
            likeliest = sorted(own, key=lambda row: row not in protected)[
                : max(answer.num_pdb_violations, 0)
            ]
            rows += own
            breaking += [row in likeliest for row in own]
        chosen = np.array(rows, np.int64)
        return Victims(
            snapshot.node_of[chosen],
            chosen,
            snapshot.pods.priority[chosen],
            np.array(breaking, np.bool_),
        )

    def _arguments(self, cycle: Cycle, chosen: Ints) -> dict[str, Any]:
        nodes = cycle.snapshot.nodes
        pod = wire.on_the_wire(cycle.pod.object)
        if self.config.node_cache_capable:
            return {"Pod": pod, "Nodes": None, "NodeNames": [nodes.names[node] for node in chosen]}
        items = [wire.on_the_wire(nodes.objects[node]) for node in chosen]
        return {"Pod": pod, "Nodes": {"metadata": {}, "items": items}, "NodeNames": None}

    def _ask(self, verb: str, arguments: dict[str, Any], reply: type[T]) -> T:
        body = msgspec.json.encode(arguments)
        return wire.read_reply(transport.post(self.url, verb, body, self._timeout), reply)


def _rows_on(cycle: Cycle, node: str, uids: list[str]) -> list[int]:
    snapshot = cycle.snapshot
    there = (
        indices(snapshot.node_of == snapshot.nodes.index[node])
        if node in snapshot.nodes.index
        else ()
    )
    rows = {uid_of(snapshot.pods.infos[row].object): int(row) for row in there}
    if missing := [uid for uid in uids if uid not in rows]:
        raise ExtenderError(
            f"it wants to preempt pod {missing[0]} on {node}, but no such pod is there"
        )
    return [rows[uid] for uid in dict.fromkeys(uids)]
