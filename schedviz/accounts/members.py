"""Changing who is in a team, which always keeps an admin."""

from django.db import transaction

from schedviz.accounts.deletions import delete_rows, run_deletion
from schedviz.accounts.models import Membership, Role, Team


class LastAdminError(Exception):
    """The change would leave a team with no admin."""


@transaction.atomic
def change_role(member: Membership, role: str) -> None:
    """Gives a member another role, and revokes the links that it could not make.

    Raises LastAdminError.
    """
    if role != Role.ADMIN:
        _require_another_admin(member)
        member.invitations.all().delete()  # Or they could let themselves back in as an admin.
    if Role.VIEWER in (role, member.role):  # A viewer's links, if any, must not come back to life.
        member.share_links.all().delete()
    Membership.objects.filter(pk=member.pk).update(role=role)


def remove_member(member: Membership) -> None:
    """Removes a member, with their tokens, invitations and share links. Raises LastAdminError."""

    def delete() -> None:
        _require_another_admin(member)
        delete_rows(Membership.objects.filter(pk=member.pk))

    run_deletion(member.team_id, delete)


def _require_another_admin(member: Membership) -> None:
    teams = Team.objects.select_for_update(no_key=True)  # Two admins step down in turn.
    team = teams.get(pk=member.team_id)
    admins = team.memberships.filter(role=Role.ADMIN, user__is_active=True)
    if list(admins.values_list("pk", flat=True)[:2]) == [member.pk]:
        raise LastAdminError(
            f"{member.user.display_name} is the only admin of {team}. Make someone else an admin first."
        )
