"""Credentials in URLs and images' names: what reading keeps, and what the migration leaves."""

from importlib import import_module

import msgspec
import pytest
from msgspec.structs import replace

from schedviz.inputs.bundle import BUNDLE_FORMAT
from schedviz.inputs.pruning import messages
from schedviz.inputs.pruning.templates import pruned_patch
from schedviz.kube.argo import Rollout
from schedviz.kube.credentials import clean_extender_url, clean_image
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Deployment
from tests.builders import bundle_of, container, decision_of, node, observed, pod

migration = import_module("schedviz.scenarios.migrations.0019_no_credentials")

DIGEST = "@sha256:" + "ab" * 32
IMAGES = [
    "me:HUSH@r.io/app:1",
    "me:HUSH/HUSH@HUSH@r.io:5000/app" + DIGEST,
    "HUSH@r.io/app",
    "me:HUSH#HUSH@app:1",
    "https://me:HUSH%2F@r.io/app",
    "r.io/app:1?token=HUSH",
    "r.io/app:1?token=HUSH@HUSH",
]


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("https://me:HUSH@e:8/s", "https://e:8/s"),
        ("https://me:H@U#S?H%2F@[::1]:8/s/", "https://[::1]:8/s/"),
        ("https://HUSH@e", "https://e"),
        ("https://me:HU/SH@e/s", "https://...@e/s"),
        ("https://me:H@U/SH@e/s?HUSH", "https://...@e/s?..."),
        ("https://me:HUSH%40e/s", "https://me:..."),
        ("https://me:HU/S#H@e/s", "https://..."),
        ("https://e/s?token=HUSH", "https://e/s?..."),
        ("https://e:8?token=HU@SH", "https://..."),
        ("https://e/s#HUSH", "https://e/s#..."),
        ("me:HUSH@e/s", "...@e/s"),
        ("http://e.kube-system:8/a/b", "http://e.kube-system:8/a/b"),
    ],
)
def test_an_extenders_url_keeps_no_credential(written, kept):
    assert (clean_extender_url(written), clean_extender_url(kept)) == (kept, kept)


@pytest.mark.parametrize("image", IMAGES)
def test_an_image_keeps_no_credential_but_still_differs_by_it(image):
    kept = clean_image(image)
    assert "HUSH" not in kept + messages.of_driver(f'Failed to pull image "{image}": {image} is')
    event = (
        f'Back-off pulling image "{image}"'  # Its pod may be gone, and the image met nowhere else.
    )
    assert "HUSH" not in migration.Cleaner().in_input(event, "message")
    assert kept == clean_image(kept) == migration.clean_image(image)
    assert kept != clean_image(image.replace("HUSH", "OTHER"))


@pytest.mark.parametrize("image", ["app", "app@latest", "r.io:5000/a/b:1" + DIGEST, "a@sha512:0f"])
def test_any_other_image_stays(image):
    assert clean_image(image) == migration.clean_image(image) == image


def test_a_message_stays_whole_but_for_credentials():
    plain = f"Is it docker://nginx:latest, r.io/app{DIGEST}, me@example.com or http://e:80/a?"
    assert messages.as_written(plain) == plain
    said = "failed filter with extender at URL https://me:HU/SH@e/s?t=HUSH/filter, code 500"
    kept = "failed filter with extender at URL https://...@e/s?..., code 500"
    assert messages.as_written(said) == migration.Cleaner().in_input(said, "message") == kept


def test_image_locality_tells_apart_images_that_differ_only_by_credentials():
    def holding(name, password):
        images = [{"names": [f"me:{password}@r.io/app:latest"], "sizeBytes": 2**30}]
        return node(name, status={"images": images})

    for password, chosen in (("one", "a"), ("two", "b")):
        wanting = pod("p", containers=[container(image=f"me:{password}@r.io/app")])
        decision = decision_of(holding("a", "one"), holding("b", "two"), wanting)
        assert (decision["node"], decision["tiedWith"]) == (chosen, [])


def test_an_autoscalers_flags_are_read_whatever_its_image_loses():
    image = "me:HUSH@r.io/cluster-autoscaler:v1.34.0"
    written = pod("ca", containers=[container(image=image, args=["--expander=priority"])])
    [found] = bundle_of(observed(written)).of(Pod)
    assert "--expander=priority" in " ".join(found.metadata.annotations.values())


@pytest.mark.parametrize(
    ("kind", "patch", "kept"),
    [
        (Pod, {"spec": {"containers": {"env": "HUSH"}}}, {"spec": {"containers": {}}}),
        (Pod, {"spec": ["HUSH"], "status": "HUSH"}, {"spec": [], "status": ""}),
        (Pod, {"metadata": {"annotations": ["HUSH"]}}, {"metadata": {"annotations": []}}),
        (Pod, {"$patch": "HUSH", "spec": {"$patch": "replace"}}, {"spec": {"$patch": "replace"}}),
        (
            Rollout,
            {"spec": {"strategy": {"canary": {"analysis": {"args": ["HUSH"]}}}}},
            {"spec": {"strategy": {"canary": {"analysis": {}}}}},
        ),
    ],
)
def test_a_patch_keeps_nothing_that_its_object_would_lose(kind, patch, kept):
    assert pruned_patch(patch, kind, frozenset()) == kept


def test_a_patch_of_an_image_gets_no_digest_that_would_roll_pods_out():
    def setting(image):
        return {"spec": {"template": {"spec": {"containers": [{"name": "c", "image": image}]}}}}

    kept = pruned_patch(setting(IMAGES[0]), Deployment, frozenset())
    assert kept == setting(clean_image(IMAGES[0]))


def test_the_migration_leaves_a_block_as_reading_would_have_made_it():
    def stored(image):
        bundle = bundle_of(node("a"), observed(pod("p", labels={"image": "x"})))
        first, second = bundle.entries
        spec = msgspec.convert({"containers": [{"image": image}]}, type(second.object.spec))
        second = replace(second, object=replace(second.object, spec=spec))
        return BUNDLE_FORMAT.pack(replace(bundle, entries=(first, second)))

    cleaner = migration.Cleaner()
    for image in IMAGES:
        clean = stored(clean_image(image))
        migrated = cleaner.block(stored(image), cleaner.in_input)
        assert BUNDLE_FORMAT.unpack(migrated) == BUNDLE_FORMAT.unpack(clean)
        assert cleaner.block(clean, cleaner.in_input) is clean
        quoted = cleaner.in_result(f"a already holds the image {image} (1Gi)", "")
        assert quoted == f"a already holds the image {clean_image(image)} (1Gi)"
