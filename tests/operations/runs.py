"""Runs that the Trouble plugin can hold, and what must be true of one that has ended."""

from tests.builders import EXAMPLES, as_yaml, config, node, pod
from tests.operations.stacks import is_alive
from tests.system.processes import wait_for

SMALL = (EXAMPLES / "03-preemption.yaml").read_text()


def troubled(name):
    profile = {"plugins": {"multiPoint": {"enabled": [{"name": "Trouble"}]}}}
    pods = map(pod, ("first", "slow", name, "last"))
    return as_yaml(config(profile), node("a"), node("b"), *pods)


HELD = troubled("held")


def with_settings(**settings):
    def mark(test):
        test.settings = settings
        return test

    return mark


def submit(stack, content):
    return stack.submit(stack.client, content)


def status(stack, url):
    return stack.client.get(url).json()["status"]


def ended(stack, url, seconds=60):
    wait_for(lambda: status(stack, url) not in ("Queued", "Running"), seconds, pause=0.1)
    return stack.client.get(url).json()


def report(stack, run):
    found = ended(stack, run)
    assert (found["status"], found["error"]) == ("Succeeded", None)
    return stack.client.get(f"{run}report/").content


def undisturbed(stack, content):
    reports = vars(stack).setdefault("undisturbed", {})
    if content not in reports:
        reports[content] = report(stack, submit(stack, content))
    return reports[content]


def id_of(url):
    return url.split("/")[-2]


def column(stack, run, name):
    key = id_of(run).replace("-", "")
    return stack.sql(f"select {name} from scenarios_run where id = '{key}'")[0][0]


def wait_until_idle(stack, seconds=60):
    wait_for(lambda: not stack.sql(_ACTIVE), seconds, pause=0.5)


def close_gate(stack):
    wait_until_idle(stack)
    for mark in (stack.folder / "held").iterdir():
        mark.unlink()
    (stack.folder / "gate").touch()


def open_gate(stack):
    (stack.folder / "gate").unlink()


def held_runners(stack):
    """Those at the gate, found among the stack's own processes."""
    marks = {int(mark.name) for mark in (stack.folder / "held").iterdir()}
    found = []
    for parent in stack.running.values():
        if is_alive(parent):
            found += parent.children(recursive=True)
    return [each for each in found if each.pid in marks and is_alive(each)]


def halfway(stack):
    """A run that has written some decisions and waits at the gate, and the process that has it."""
    undisturbed(stack, HELD)
    close_gate(stack)
    run = submit(stack, HELD)
    [runner] = wait_for(lambda: held_runners(stack))
    assert column(stack, run, "pods_tried") == 2
    return run, runner


_ACTIVE = " union ".join(
    f"select id from scenarios_{table} where status in ('Queued', 'Running')"
    for table in ("run", "studypart")
)
