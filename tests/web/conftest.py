import pytest
from django.test import Client

from schedviz.accounts.models import User
from schedviz.accounts.teams import membership_of
from schedviz.accounts.tokens import issue_token
from schedviz.analysis.loading import load
from schedviz.kube.reading.sources import Source
from schedviz.scenarios.execution import execute_run
from schedviz.scenarios.intake import Upload, create_scenario
from tests.builders import EXAMPLES


@pytest.fixture
def member(db):
    return membership_of(User.objects.create_user("member"))


@pytest.fixture
def outsider(db):
    return membership_of(User.objects.create_user("outsider"))


@pytest.fixture
def browser(member):
    client = Client()
    client.force_login(member.user)
    return client


@pytest.fixture
def api(member):
    return Client(headers={"Authorization": f"Bearer {issue_token(member)}"})


@pytest.fixture
def queued(member):
    """Stores an example, or YAML text, and gives its queued run."""

    def store(content="01-pending.yaml", name="Scenario"):
        text = (EXAMPLES / content).read_text() if content.endswith(".yaml") else content
        return create_scenario(member, name, Upload(load([Source("input.yaml", text)])))

    return store


@pytest.fixture
def finished(queued):
    def run_it(*arguments):
        run = queued(*arguments)
        execute_run(run.pk)
        run.refresh_from_db()
        assert run.status == "Succeeded", run.error
        return run

    return run_it
