"""People for the tests, and their clients."""

import html
import json
import re

from django.core.files.uploadedfile import SimpleUploadedFile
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


class Person:
    """A user of the API, who expects each request to succeed unless told otherwise."""

    def __init__(self, member):
        self.client = api_of(member)

    def get(self, path, expect=200, **query):
        response = self.client.get(f"/api/v1/{path}", query)
        assert response.status_code == expect, response.getvalue()
        return json.loads(response.getvalue())

    def each(self, field, path, **query):
        return [row[field] for row in self.get(path, **query)["results"]]

    def post(self, path, expect=(200, 201), **body):
        response = self.client.post(f"/api/v1/{path}", body, "application/json")
        assert response.status_code in expect, response.text
        return response.json()

    def upload(self, path, text, expect=201, **fields):
        file = SimpleUploadedFile("input.yaml", text.encode())
        response = self.client.post(f"/api/v1/{path}", {"file": file, **fields})
        assert response.status_code == expect, response.text
        return response.json()


def shown_once(response):
    """The token or link on a page that has just made one."""
    return html.unescape(re.search(r'id="secret">(.*?)<', response.text)[1])
