"""Each set-up is started once. A test begins with whatever the last one broke running again."""

import pytest

from tests.operations.stacks import Deployed, Embedded


@pytest.fixture(scope="session", params=[Embedded, Deployed], ids=["embedded", "deployed"])
def shared_stack(request, tmp_path_factory):
    stack = request.param(tmp_path_factory.mktemp("stack"))
    yield stack
    stack.close()


@pytest.fixture
def stack(shared_stack, request):
    shared_stack.log.write_text("")
    shared_stack.start(**getattr(request.function, "settings", {}))
    yield shared_stack
    (shared_stack.folder / "gate").unlink(missing_ok=True)
    print(shared_stack.log.read_text()[-6000:])


def pytest_collection_modifyitems(config, items):
    """A test that is marked `only` is about something that the other set-up lacks."""

    def applies(item):
        only = item.get_closest_marker("only")
        return not only or item.callspec.params["shared_stack"] in only.args[0]

    items[:] = filter(applies, items)
