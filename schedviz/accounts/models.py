"""Users, teams and memberships, with their API tokens and invitations."""

import uuid

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse


class User(AbstractUser):
    """Someone who can sign in. Pages show `display_name`, and `email` may be empty."""

    name = models.CharField(max_length=150, blank=True)

    @property
    def display_name(self) -> str:
        return self.name or self.username


class Role(models.TextChoices):
    """What a member may do in a team. Each role includes those before it."""

    VIEWER = "viewer"
    EDITOR = "editor"
    ADMIN = "admin"


class Team(models.Model):
    """A group of users. It owns clusters and scenarios, which no other team can see."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=200)
    created_at = models.DateTimeField(auto_now_add=True)
    # It tells a request whether something may have been deleted from under it.
    deletion_count = models.PositiveBigIntegerField(default=0, db_default=0)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("team", args=[self.pk])


class Membership(models.Model):
    """A user's role in one team. Code calls it a `member`, and every request acts as one."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=16, choices=Role, default=Role.VIEWER)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user} in {self.team}"

    @property
    def can_edit(self) -> bool:
        return self.role in (Role.EDITOR, Role.ADMIN)

    @property
    def can_administer(self) -> bool:
        return self.role == Role.ADMIN


class Token(models.Model):
    """An API token, which acts as one member. Only a digest of its secret is stored."""

    class Scope(models.TextChoices):
        READ = "read", "Read-only"
        WRITE = "write", "Read and write"
        WATCH = "watch", "Sends to one live cluster"

    membership = models.ForeignKey(Membership, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100, default="schedviz token")
    scope = models.CharField(max_length=16, choices=Scope, default=Scope.WRITE)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    secret = ""  # Set only on a token that has just been made, and never stored.

    def __str__(self) -> str:
        return f"Token of {self.membership}"


class Invitation(models.Model):
    """A link that lets one person into its maker's team. Using it deletes it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    maker = models.ForeignKey(Membership, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=16, choices=Role)
    note = models.CharField(max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation from {self.maker}"
