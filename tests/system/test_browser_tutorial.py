import shutil

from tests.builders import require
from tests.system.tutorial import walk


def test_the_tutorial_leads_from_a_dump_to_an_approval_that_ci_sees(open_page, browser_server):
    require(shutil.which("curl") and shutil.which("jq"), "needs curl and jq")
    walk(browser_server, open_page(), open_page())
