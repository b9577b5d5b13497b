"""A run's steps, in Chromium."""

from playwright.sync_api import expect

from tests.builders import as_yaml, dumped, scenario, workload, zoned
from tests.system.browsing import upload


def test_a_steps_ready_pods_keep_their_numbers_on_a_narrow_screen(
    chromium, shared_server, tmp_path
):
    web = workload("Deployment", "a-workload-with-a-name-that-is-too-long-for-a-phone", replicas=2)
    loss = scenario({"fail": {"zone": "zone-a"}})
    (file := tmp_path / "loss.yaml").write_text(
        as_yaml(*zoned("a1", "b1"), *dumped(web, "a1", "b1"), loss)
    )
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(shared_server.link)
        upload(page, file)
        page.get_by_role("link", name="Steps 1").click()
        page.get_by_text("Ready pods of 1 workload").click()
        numbers = page.locator(".dips td")
        expect(numbers).to_have_text(["2", "1", "2"])
        for width in (600, 400):
            page.set_viewport_size({"width": width, "height": 1200})
            for number in numbers.all():
                expect(number).to_be_in_viewport(ratio=0.99)
            assert len({number.bounding_box()["x"] for number in numbers.all()}) == 3
