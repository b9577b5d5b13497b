"""Many clients at once."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.operations.runs import SMALL, id_of, undisturbed
from tests.system.processes import wait_for


def test_twenty_clients_make_forty_runs_while_browsing(stack):
    expected = undisturbed(stack, SMALL)
    cookies = stack.browser().cookies

    def visit(_):
        client, runs = requests.Session(), []
        client.headers, client.cookies = stack.client.headers, cookies.copy()
        client.hooks["response"].append(lambda response, **_: response.raise_for_status())
        for _ in range(2):
            runs.append(run := stack.submit(client, SMALL))
            page = client.get(run).json()["page"]
            assert "Revision 1" in client.get(page, allow_redirects=False).text.title()
        assert "Examples" in client.get(stack.url, allow_redirects=False).text.title()
        for run in reversed(runs):  # The last ends last, and polling takes the workers' CPU.
            wait_for(lambda run=run: client.get(run).json()["status"] == "Succeeded", 300, pause=2)
            assert client.get(f"{run}report/").content == expected
        assert client.get(f"{page}decisions/0/", allow_redirects=False).status_code == 200
        return runs

    with ThreadPoolExecutor(20) as pool:
        runs = {run for own in pool.map(visit, range(20)) for run in own}
    rows = stack.sql("select id, deaths from scenarios_run")
    deaths = {uuid.UUID(str(key)): count for key, count in rows}
    assert [deaths[uuid.UUID(id_of(run))] for run in runs] == [0] * 40
    assert stack.complaints() == []


def test_requests_that_race_with_one_idempotency_key_make_one_run(stack):
    headers = dict(stack.client.headers) | {"Idempotency-Key": str(uuid.uuid4())}

    def post(_):
        url = f"{stack.url}/api/v1/scenarios/"
        return requests.post(url, files={"file": SMALL}, headers=headers)

    with ThreadPoolExecutor(8) as pool:
        responses = list(pool.map(post, range(8)))
    assert {each.status_code for each in responses} == {201}
    assert len({each.json()["id"] for each in responses}) == 1
    assert sum("Idempotent-Replayed" in each.headers for each in responses) == 7
