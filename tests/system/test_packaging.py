"""Templates and static files live outside the package, and every way to build must put them in."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def build(target, source, into):
    command = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", into]
    subprocess.run(command, cwd=source, check=True)
    [built] = into.iterdir()
    return built


def missing_from(wheel):
    files = [*ROOT.glob("templates/**/*"), *ROOT.glob("static/**/*")]
    wanted = {f"schedviz/{file.relative_to(ROOT)}" for file in files if file.is_file()}
    assert wanted
    with zipfile.ZipFile(wheel) as archive:
        return wanted - set(archive.namelist())


def test_an_sdist_builds_a_whole_wheel(tmp_path):
    shutil.unpack_archive(build("sdist", ROOT, tmp_path / "sdist"), tmp_path / "unpacked")
    [source] = (tmp_path / "unpacked").iterdir()
    assert missing_from(build("wheel", source, tmp_path / "wheel")) == set()


def test_what_the_dockerfile_copies_builds_a_whole_wheel(tmp_path):
    allowed = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    (tmp_path / "source").mkdir()
    for line in re.findall(r"^COPY (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE):
        *names, destination = line.split()
        for name in names:
            assert name in allowed
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            copy(ROOT / name, tmp_path / destination.lstrip("/"))
    assert missing_from(build("wheel", tmp_path / "source", tmp_path / "wheel")) == set()
