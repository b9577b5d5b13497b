"""The recorder's extender, through which it watches and paces kube-scheduler.

As the first filter it sees which nodes passed the plugins, turns probes away, and keeps the
scheduling loop waiting on a barrier pod. As the last extender it breaks score ties by node name
and sees the preemption candidates.
"""

import threading
from typing import Any

from conformance.objects import Object, key_of, name_of
from conformance.recorder.extenders import CaseExtenders
from conformance.recorder.log import SchedulerLog
from conformance.recorder.waiting import wait_for

PROBE_PREFIX = "probe-"
TIE_BREAK = 10  # What a score of 1 from an extender of weight 1 adds to a total.


class Barrier:
    """The two signals of a barrier pod: the scheduler has reached it, and may go on."""

    def __init__(self) -> None:
        self.reached, self.lifted = threading.Event(), threading.Event()


class Observer:
    """The recorder's own extender, and what it has seen of each pod."""

    log: SchedulerLog  # Set once the scheduler runs, which in turn needs this server's URL.

    def __init__(self, extenders: CaseExtenders) -> None:
        self._extenders = extenders
        self.barriers: dict[str, Barrier] = {}
        self.passed: dict[str, list[str]] = {}
        self.candidates: dict[str, Object] = {}

    @staticmethod
    def around(url: str, others: list[Object]) -> list[Object]:
        common = {"urlPrefix": url, "nodeCacheCapable": True, "httpTimeout": "300s"}
        last = {"prioritizeVerb": "prioritize", "preemptVerb": "preempt", "weight": 1}
        # Ignorable extenders are called last.
        return [common | {"filterVerb": "filter"}, *others, common | last | {"ignorable": True}]

    def scores(self, pod: Object) -> dict[str, dict[str, int]]:
        """The weighted scores of the pod's latest attempt, by node and plugin."""
        attempt = self.log.attempt(key_of(pod))
        by_node = attempt.scores if attempt else {}
        return {node: by_node[node] | self._extenders.scores_of(node) for node in sorted(by_node)}

    def answer(self, path: str, request: Object) -> Any:
        pod = request["Pod"]
        if path == "/filter":
            return {"NodeNames": self._filter(pod, request["NodeNames"])}
        if path == "/prioritize":
            return [{"Host": self._winner(pod, request["NodeNames"]), "Score": 1}]
        self.candidates[key_of(pod)] = request["NodeNameToMetaVictims"]
        return {"NodeNameToMetaVictims": request["NodeNameToMetaVictims"]}

    def _filter(self, pod: Object, nodes: list[str]) -> list[str]:
        if barrier := self.barriers.get(key_of(pod)):
            barrier.reached.set()
            barrier.lifted.wait()
            return []
        self.passed[key_of(pod)] = nodes
        return [] if name_of(pod).startswith(PROBE_PREFIX) else nodes

    def _winner(self, pod: Object, nodes: list[str]) -> str:
        # Extenders are asked for scores side by side.
        wait_for(lambda: self._extenders.have_scored(pod), "scores from the case's extenders")
        scores = self.scores(pod)
        return min(nodes, key=lambda node: (-sum(scores.get(node, {}).values()), node))
