"""People for the tests, and their clients."""

import html
import re

from django.test import Client

from schedviz.accounts.models import Membership, Token, User
from schedviz.accounts.tokens import issue_token


def teammate(member, username, role):
    user = User.objects.create_user(username, f"{username}@example.com")
    return Membership.objects.create(team=member.team, user=user, role=role)


def browser_of(member):
    client = Client()
    client.force_login(member.user)
    return client


def api_of(member, scope=Token.Scope.WRITE):
    return Client(headers={"Authorization": f"Bearer {issue_token(member, scope)}"})


def shown_once(response):
    """The token or link on a page that has just made one."""
    return html.unescape(re.search(r'id="secret">(.*?)<', response.text)[1])
