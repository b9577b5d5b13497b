"""Takes credentials out of images' names, wherever an object or a patch has them."""

from typing import Any, get_args, get_origin

from msgspec.structs import replace

from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.apiserver.decoding import bare, fields_of
from schedviz.kube.credentials import clean_image, may_have_credentials
from schedviz.kube.objects import Node, NodeImage
from schedviz.kube.pods import Container, PodSpec
from schedviz.kube.storage import ImageSource, Volume

_IMAGE_FIELDS = {Container: "image", ImageSource: "reference", NodeImage: "names"}


def spec_with_clean_images(spec: PodSpec) -> PodSpec:
    images = [each.image for each in (*spec.containers, *spec.init_containers)]
    if spec.volumes:
        images += [each.image.reference for each in spec.volumes if each.image]
    if not may_have_credentials(images):
        return spec
    return replace(
        spec,
        containers=tuple(map(_clean_container, spec.containers)),
        init_containers=tuple(map(_clean_container, spec.init_containers)),
        volumes=tuple(map(_clean_volume, spec.volumes)),
    )


def node_with_clean_images(node: Node) -> Node:
    images = node.status.images
    if not may_have_credentials([name for each in images for name in each.names]):
        return node
    images = tuple(replace(each, names=tuple(map(clean_image, each.names))) for each in images)
    return replace(node, status=replace(node.status, images=images))


def patch_with_clean_images(patch: Any, kind: Any) -> Any:
    kind = bare(kind)
    if isinstance(patch, list) and get_origin(kind) is tuple:
        return [patch_with_clean_images(item, get_args(kind)[0]) for item in patch]
    if not isinstance(patch, dict):
        return patch
    cleaned = dict(patch)
    for key, field in fields_of(kind).items():
        if key in patch and key == _IMAGE_FIELDS.get(kind):
            value = patch[key]
            cleaned[key] = list(map(_clean, value)) if isinstance(value, list) else _clean(value)
        elif key in patch:
            cleaned[key] = patch_with_clean_images(patch[key], field.type)
    return cleaned


def as_written(container: Container, written: list[Any]) -> Any:
    """Which of the written containers it was read from, going by its image."""
    return next(each for each in written if _clean(value_at(each, "image")) == container.image)


def _clean(value: Any) -> Any:
    return clean_image(value) if isinstance(value, str) else value


def _clean_container(container: Container) -> Container:
    return replace(container, image=clean_image(container.image))


def _clean_volume(volume: Volume) -> Volume:
    if not volume.image:
        return volume
    return replace(volume, image=ImageSource(clean_image(volume.image.reference)))
