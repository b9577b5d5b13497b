import os
import re
import shutil
import subprocess

from playwright.sync_api import expect

from tests.builders import as_yaml, require
from tests.system.browsing import assert_accessible, invite, upload
from tests.system.processes import wait_for
from tests.test_docs import blocks, page
from tests.web.test_reviews_api import STUCK, TOLERANT


def test_request_comment_on_a_cell_new_revision_and_approval(open_page, tmp_path):
    author, reviewer = open_page(), open_page()
    invite(author, reviewer, "reviewer")
    (file := tmp_path / "cluster.yaml").write_text(STUCK)
    author.goto("/")
    upload(author, file)
    author.get_by_role("link", name="Request review").click()
    author.get_by_label("Title").fill("Run web")
    author.get_by_label("reviewer", exact=True).check()
    assert_accessible(author)
    author.get_by_role("button", name="Open the review").click()
    expect(author.locator("#verdict")).to_contain_text("You opened this review")

    reviewer.reload()
    reviewer.get_by_role("link", name="Inbox 1").click()
    assert_accessible(reviewer)
    reviewer.get_by_role("link", name="Run web").first.click()
    expect(reviewer.get_by_role("link", name="Inbox", exact=True)).to_be_visible()
    reviewer.get_by_role("link", name="Fixes for").click()
    reviewer.get_by_role("link", name="TaintToleration rejects a").click()
    reviewer.get_by_label("Comment on this cell").fill("@owner it needs a **toleration**.")
    reviewer.keyboard.press("Control+Enter")
    expect(reviewer.locator("#evidence .thread strong").last).to_have_text("toleration")
    expect(reviewer.locator(".cell .count")).to_have_text("1")
    assert_accessible(reviewer)
    reviewer.get_by_role("link", name="Run web").first.click()
    reviewer.get_by_role("button", name="Request changes").click()
    expect(reviewer.get_by_role("heading", level=1)).to_contain_text("Changes requested")

    author.reload()
    author.get_by_role("link", name="See it there").click()
    author.get_by_role("button", name="Try fix 1").click()
    expect(author.get_by_role("heading", level=1)).to_have_text("1 pod is no longer Pending")

    reviewer.reload()
    expect(reviewer.locator(".reviewers")).to_contain_text("Stale: requested changes")
    thread = reviewer.locator(".thread")
    expect(thread).to_contain_text("Outcome changed")
    expect(thread).to_contain_text("TaintToleration passes a; the pod goes to a")
    assert_accessible(reviewer)
    thread.get_by_label("Reply").fill("That does it.")
    thread.get_by_role("button", name="Resolve").click()
    expect(thread).to_contain_text("Resolved by reviewer")
    reviewer.get_by_role("button", name="Approve").click()

    author.get_by_role("link", name="Reviews").click()
    expect(author.locator(".review-list li", has_text="Run web")).to_contain_text("Approved")
    assert_accessible(author)


def test_the_manuals_ci_recipe_waits_for_the_verdict(open_page, browser_server, tmp_path):
    require(shutil.which("curl") and shutil.which("jq"), "needs curl and jq")
    admin, reviewer = open_page(), open_page()
    invite(admin, reviewer, "gatekeeper")
    (tmp_path / "cluster.json").write_text(STUCK)
    (tmp_path / "change.yaml").write_text(as_yaml(TOLERANT))
    api = browser_server.api()
    names = {
        "SCHEDVIZ_URL": browser_server.url,
        "SCHEDVIZ_TOKEN": api.headers["Authorization"].split()[1],
        "REVIEWER": "gatekeeper",
        "PAUSE": "0.1",
    }
    [script] = blocks(page("reviews.md"), "sh")
    with subprocess.Popen(["bash", "-ec", script], cwd=tmp_path, env=os.environ | names) as ci:
        try:
            wait_for(lambda: reviewer.goto("/inbox/") and reviewer.locator(".review-list").count())
            reviewer.get_by_role("link", name=re.compile("change.yaml")).first.click()
            assert ci.poll() is None
            reviewer.get_by_role("button", name="Approve").click()
            assert ci.wait(30) == 0
        finally:
            ci.kill()
