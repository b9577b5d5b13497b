"""A real kube-scheduler that only moves when told to.

Its one scheduling loop always waits in the observer, on a barrier pod. Informers, queueing hints,
evictions and bindings go on meanwhile. To let pods through, a new barrier is queued behind them
and the old one is lifted, so no attempt can race with the recorder.
"""

import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import Self

from conformance.mock_extender import PLACEHOLDER
from conformance.objects import Object, key_of, namespace_of, new
from conformance.recorder.api import Api
from conformance.recorder.controllers import create_claims, prepare_devices
from conformance.recorder.controlplane import ControlPlane
from conformance.recorder.extenders import CaseExtenders
from conformance.recorder.log import VERBOSITY, Attempt, SchedulerLog
from conformance.recorder.observer import TIE_BREAK, Barrier, Observer
from conformance.recorder.profiles import BARRIER_PROFILE, Profiles
from conformance.recorder.provisioner import bind_volumes
from conformance.recorder.waiting import RecordingError, wait_for
from conformance.serving import serve

_AHEAD_OF_ALL = "system-node-critical"
_INFORMER_LAG = 0.04


class PausedScheduler:
    """A running kube-scheduler that tries pods only when `let_through` or `attempt` is called."""

    def __init__(self, api: Api, config: Object, gates: set[str], case: str) -> None:
        self.api = api
        self.gates = gates
        self.profiles = Profiles(config, gates, case)
        self._has_claims = bool(re.search("volumes|resourceClaims|DeviceClass", case))
        self._has_binding_conditions = "bindingConditions" in case
        self.extenders = CaseExtenders(config.get("extenders", []))
        self.observer = Observer(self.extenders)
        self._extenders_url = ""
        self._barrier: Object | None = None
        self._serials = count()
        self._claims: dict[str, list[Object]] = {}

    @classmethod
    @contextmanager
    def start(cls, plane: ControlPlane, config: Object, case: str) -> Iterator[Self]:
        scheduler = cls(plane.api, config, plane.enabled_gates, case)
        with ExitStack() as stack:
            scheduler._extenders_url = stack.enter_context(serve(scheduler.extenders.answer))
            url = stack.enter_context(serve(scheduler.observer.answer))
            stack.callback(scheduler._lift_all)
            of_the_case = scheduler.extenders.served_at(scheduler._extenders_url)
            extenders = Observer.around(url, of_the_case)
            process = plane.scheduler(scheduler.profiles.configuration(extenders), VERBOSITY)
            scheduler.observer.log = SchedulerLog(stack.enter_context(process))
            scheduler.sync()
            yield scheduler

    @property
    def log(self) -> SchedulerLog:
        return self.observer.log

    def submit(self, pod: Object) -> Object:
        """Create a pending pod and its claims, and return it as admitted."""
        self.log.forget(key_of(pod))
        created = self.api.create(pod)
        self._claims[key_of(pod)] = create_claims(self.api, created)
        return created

    def withdraw(self, pod: Object) -> None:
        for obj in (pod, *self._claims.pop(key_of(pod), [])):
            self.api.delete(obj)

    def leave_allocated_claims(self, pod: Object) -> None:
        """A binding that fails halfway leaves devices allocated, which `withdraw` must not free."""
        claims = map(self.api.refresh, self._claims[key_of(pod)])
        self._claims[key_of(pod)] = [c for c in claims if "allocation" not in c.get("status", {})]

    def sync(self) -> None:
        """Let the scheduler hear of all changes so far, without letting any pod through.

        Only pods can be seen to arrive. Other kinds get a pause on top of a barrier's round trip,
        which itself lengthens when the machine is busy.
        """
        time.sleep(_INFORMER_LAG)
        self._move_barrier(_AHEAD_OF_ALL)

    def sync_claims(self) -> None:
        """For after `submit`. Pods alone need no `sync`, as they arrive ahead of the next barrier."""
        if self._has_claims:
            self.sync()

    def let_through(self, pod: Object) -> None:
        """Give one attempt to each pod in the active queue with at least this pod's priority."""
        self.extenders.reset()
        self._move_barrier(pod["spec"].get("priorityClassName", ""))

    def is_gated(self, pod: Object) -> bool:
        """Whether a pod just submitted stays out of the queue."""
        if not self._has_claims and not pod["spec"].get("schedulingGates"):
            return False
        for _ in range(4):
            if self.log.queued(key_of(pod)):
                return False
            self.sync()
        return not self.log.queued(key_of(pod))

    def attempt(self, pod: Object) -> Attempt:
        """Let a queued pod be tried, and see its binding through."""
        self.let_through(pod)
        attempt = self.log.attempt(key_of(pod))
        if not attempt:
            raise RecordingError(f"{key_of(pod)} was not tried")
        wait_for(lambda: self._has_ended(pod, attempt), f"binding of {key_of(pod)}")
        return attempt

    def result(self, pod: Object, attempt: Attempt) -> Object:
        """The latest attempt, in a recording's form."""
        if attempt.failure:
            return {
                "outcome": "Error" if attempt.is_error else "Unschedulable",
                "node": None,
                "message": attempt.failure.replace(self._extenders_url, PLACEHOLDER),
            }
        scores = self.observer.scores(pod)
        for node, by_plugin in scores.items():
            if sum(by_plugin.values()) + TIE_BREAK * (node == attempt.node) != attempt.totals[node]:
                raise RecordingError(f"{key_of(pod)}: scores on {node} do not give its total")
        return {"outcome": "Scheduled", "node": attempt.node, "scores": scores}

    def _has_ended(self, pod: Object, attempt: Attempt) -> bool:
        self.log.read()
        if attempt.node or attempt.failure:
            return True
        if pod["spec"].get("volumes"):
            time.sleep(0.2)  # PreBind's own writes to the claims must come first.
            bind_volumes(self.api, pod)
        if self._has_binding_conditions:
            time.sleep(0.2)
            prepare_devices(self.api, namespace_of(pod))
        return False

    def _move_barrier(self, priority_class: str) -> None:
        spec = {
            "schedulerName": BARRIER_PROFILE,
            "priorityClassName": priority_class,
            "containers": [{"name": "idle", "image": "idle"}],
        }
        pod = new("Pod", f"barrier-{next(self._serials)}", "kube-system", spec=spec)
        self.observer.barriers[key_of(pod)] = barrier = Barrier()
        self.api.create(pod)
        key = key_of(pod)
        wait_for(lambda: self.log.queued(key) or self.log.attempt(key), "barrier in the queue", 60)
        if self._barrier:
            self.api.delete(self._barrier)
            self.observer.barriers[key_of(self._barrier)].lifted.set()
        self._barrier = pod
        if not barrier.reached.wait(60):
            raise RecordingError("the scheduler did not reach the barrier")

    def _lift_all(self) -> None:
        for barrier in self.observer.barriers.values():
            barrier.lifted.set()
