"""The people, clients and runs that web tests start from."""

import pytest

from schedviz.accounts.models import Role, User
from schedviz.accounts.teams import membership_of
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.scenarios.intake import Upload, create_scenario
from tests.builders import EXAMPLES
from tests.web.cast import Person, api_of, browser_of, teammate
from tests.web.jobs import execute_run


@pytest.fixture
def member(db):
    """The admin of the team that the tests work in."""
    return membership_of(User.objects.create_user("member", "member@example.com"))


@pytest.fixture
def editor(member):
    return teammate(member, "editor", Role.EDITOR)


@pytest.fixture
def viewer(member):
    return teammate(member, "viewer", Role.VIEWER)


@pytest.fixture
def outsider(db):
    """The admin of another team."""
    return membership_of(User.objects.create_user("outsider", "outsider@example.com"))


@pytest.fixture
def browser(member):
    return browser_of(member)


@pytest.fixture
def api(member):
    return api_of(member)


@pytest.fixture
def me(member):
    return Person(member)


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
