import re

from schedviz.scenarios.models import Run, StudyPart
from tests.web.cast import browser_of
from tests.web.jobs import execute_part, execute_run


def test_a_cluster_gets_one_answer_whose_fixes_show_on_the_map(finished, browser, viewer, me):
    cluster = finished("29-what-could-go.yaml").revision.cluster
    path = f"/clusters/{cluster.pk}/what-could-go/"
    reader = browser_of(viewer)
    assert "Nobody has asked yet" in reader.get(path).text
    page = browser.post(path).url
    execute_part(StudyPart.objects.get().pk)
    study = me.post(f"clusters/{cluster.pk}/consolidation/")
    assert study["page"].endswith(page)
    assert reader.get(path).url == page
    shown = browser.get(page).text
    assert "1 of 8 nodes could go, saving $292 a month" in shown
    assert shown.index("<strong>$584") < shown.index("<strong>$292") < shown.index("<strong>$146")
    assert "<form" not in reader.get(page).text.partition("<main")[2]

    browser.post(f"{page}try/", {"fix": 1})
    run = Run.objects.latest("created_at")
    execute_run(run.pk)
    after = me.get(f"runs/{run.pk}/report/", brief=True)["cost"]
    assert after["monthly"] == study["result"]["best"]["after"]["monthly"]
    for text in (browser.get(f"/runs/{run.pk}/{tail}").text for tail in ("", "export.html")):
        assert re.search("<h3>(<label><input[^>]*>)?batch<", text)
        assert ">Removed</span>" in text
        assert ">Launched</span>" in text
        assert "m5.2xlarge, on-demand, $292 a month" in text
        assert ">Lost</span>" not in text
