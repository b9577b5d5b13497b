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


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Drops a test where its `only` mark rules it out, and gives each set-up a process of its own."""
    for item in list(items):
        if "shared_stack" in item.fixturenames:
            kind, only = item.callspec.params["shared_stack"], item.get_closest_marker("only")
            item.add_marker(pytest.mark.xdist_group(kind.__name__))
            if only and kind not in only.args[0]:
                items.remove(item)
