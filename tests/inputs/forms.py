"""Small inputs in the forms that people have them."""

import io
import json
import tarfile
import zipfile

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import SourceReader
from schedviz.kube.errors import InputError


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=2)).encode()


def read(content, name="input"):
    return load(SourceReader().read(name, io.BytesIO(as_bytes(content))))


def refusal(content, name="input"):
    with pytest.raises(InputError) as caught:
        read(content, name)
    return str(caught.value)


def objects_in(bundle):
    return [entry.object for entry in bundle.entries]


def titles_in(bundle):
    return [entry.object.title for entry in bundle.entries]


def remarks_in(bundle, code):
    return [remark.text for remark in bundle.remarks if remark.code == code]


def untyped(obj):
    return {key: value for key, value in obj.items() if key not in ("kind", "apiVersion")}


def typed_list(*objects):
    version, kind = objects[0]["apiVersion"], objects[0]["kind"]
    return {"apiVersion": version, "items": list(map(untyped, objects)), "kind": f"{kind}List"}


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(content), method)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        for name, content in members.items():
            (member := tarfile.TarInfo(name)).size = len(as_bytes(content))
            archive.addfile(member, io.BytesIO(as_bytes(content)))
    return data.getvalue()


def written(folder, members):
    for name, content in members.items():
        (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(as_bytes(content))
    return folder
