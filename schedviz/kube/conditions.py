"""The conditions in an object's status."""

from schedviz.kube.meta import Model, Time


class Condition(Model, frozen=True):
    """One thing that a controller or a kubelet reports of an object."""

    type: str = ""
    status: str = ""
    reason: str = ""
    message: str = ""
    last_transition_time: Time | None = None


class Status(Model, frozen=True, kw_only=True):
    """The base of a status that has conditions."""

    conditions: tuple[Condition, ...] = ()

    def condition(self, type: str) -> Condition | None:
        for condition in self.conditions:
            if condition.type == type:
                return condition
        return None

    def is_true(self, type: str) -> bool:
        condition = self.condition(type)
        return condition is not None and condition.status == "True"
