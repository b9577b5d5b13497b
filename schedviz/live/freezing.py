"""Freezes a moment as a stored cluster, for what-ifs, reviews and share links."""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction

from schedviz.accounts.models import Membership
from schedviz.live.models import FrozenMoment, LiveCluster
from schedviz.live.moments import opened
from schedviz.scenarios.intake import Upload, plan_scenario
from schedviz.scenarios.models import Run
from schedviz.words import at_time


def freeze(live: LiveCluster, time: datetime | None, member: Membership) -> Run:
    """The queued run of the cluster's first scenario. Raises NoSuchMoment and InputError."""
    return plan_freezing(live, time, member)()


def plan_freezing(
    live: LiveCluster, time: datetime | None, member: Membership
) -> Callable[[], Run]:
    with opened(live, time) as found:
        bundle = found.bundle
        seen_at = found.moment.time
    store_scenario = plan_scenario(member, f"{live.name} at {at_time(seen_at)}", Upload(bundle))

    @transaction.atomic
    def store() -> Run:
        run = store_scenario()
        FrozenMoment.objects.create(live=live, cluster=run.revision.cluster, time=seen_at)
        return run

    return store
