"""Making and deleting live clusters, and their watchers' tokens."""

from django.db import transaction

from schedviz.accounts.deletions import lock_with_dependents, run_deletion
from schedviz.accounts.models import Membership, Team, Token
from schedviz.accounts.tokens import new_token
from schedviz.live.models import Cursor, LiveCluster
from schedviz.scenarios.deletion import leave_no_copy


@transaction.atomic
def ensure_live_cluster(team: Team, name: str, **retention: int) -> tuple[LiveCluster, bool]:
    """The team's of that name, and whether it is new. Raises ValidationError."""
    LiveCluster._meta.get_field("name").clean(name, None)
    live, is_new = LiveCluster.objects.get_or_create(retention, team=team, name=name)
    if is_new:
        Cursor.objects.create(live=live)
    return live, is_new


@transaction.atomic
def new_watch_token(membership: Membership, live: LiveCluster, name: str = "") -> Token:
    """One that can add to this history, and can do nothing else."""
    token = new_token(membership, Token.Scope.WATCH, name or f"Watcher of {live.name}")
    live.tokens.add(token)
    return token


def delete_live_cluster(live: LiveCluster) -> None:
    """Its history and its watchers' tokens go with it. Moments that were frozen stay."""
    doomed = LiveCluster.objects.filter(pk=live.pk)

    def delete() -> None:
        lock_with_dependents(doomed)
        live.tokens.all().delete()
        doomed.delete()

    run_deletion(live.team_id, delete)
    transaction.on_commit(leave_no_copy)
