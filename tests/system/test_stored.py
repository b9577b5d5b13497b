import pytest
import requests

from schedviz.analysis.engine_version import ENGINE_VERSION
from tests.system.archives import ARCHIVES, answer, opened, without_new_fields
from tests.system.processes import Installation
from tests.system.storage import leaks, stored_in
from tests.system.stored_credentials import plant_credentials


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.stem)
def test_what_a_release_stored_opens_whole(archive, tmp_path):
    installed, browser = Installation(tmp_path), requests.Session()
    reports, answers = opened(archive, tmp_path / "data")
    plant_credentials(tmp_path / "data" / "db.sqlite3")
    assert len(leaks(stored_in(tmp_path))) >= 4
    with installed.serving():
        assert leaks(stored_in(tmp_path)) == {}
        api, url = installed.api(), installed.url
        for path, then in answers.items():
            assert without_new_fields(answer(api, url, path), then) == then
        browser.get(installed.link)
        for run, then in reports.items():
            assert without_new_fields(answer(api, url, f"runs/{run}/report/"), then) == then
            release = answer(api, url, f"runs/{run}/")["release"]
            assert (release["version"], release["source"]) == ("1.34.3", "Stored")
            assert 'class="tile ' in browser.get(f"{url}/runs/{run}/").text
            last = then["decisions"][-1]
            node = last["nodes"][0]
            page = browser.get(
                f"{url}/runs/{run}/decisions/{last['index']}/",
                params={"node": node["name"], "filter": "NodeResourcesFit"},
            )
            assert "Room on the node" in page.text
            # The first archive is from before the engine's version 1, and the others are of that.
            has_changed = archive.stem == "0.1.0" or ENGINE_VERSION > 1
            assert ("schedviz has changed since this run" in page.text) == has_changed
        for review in (each for each in answers.values() if "verdicts" in each):
            page = browser.get(url + review["page"]).text
            assert (review["status"] in page, "<strong>this</strong>" in page) == (True, True)
