"""The commands as a user runs them. CI also points this file at an installed copy."""

import json
import re
import signal
from urllib.parse import urljoin

import pytest
import requests

from tests.builders import EXAMPLES
from tests.system.processes import Installation, report_when_done


def test_serve_has_examples_static_files_and_a_worker_and_stops_on_ctrl_c(tmp_path):
    installed, browser, example = (
        Installation(tmp_path),
        requests.Session(),
        EXAMPLES / "03-preemption.yaml",
    )
    with installed.serving() as server:
        assert "Who gets evicted for an urgent pod?" in browser.get(installed.link).text
        page = installed.home_page_at_rest(browser)
        assert "Failed" not in page
        assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', page)
        assert {browser.get(urljoin(installed.url, asset)).status_code for asset in assets} == {200}

        api = installed.api()
        stored = report_when_done(api, installed.submit(api, example.read_bytes()))
        assert stored == json.loads(
            installed.run("schedviz", "explain", example, "-o", "json").stdout
        )

        server.send_signal(signal.SIGINT)
        assert server.wait(10) == 0
    with pytest.raises(requests.ConnectionError):
        requests.get(f"{installed.url}/healthz")
    assert len(installed.log.read_text().splitlines()) == 2, installed.log.read_text()
