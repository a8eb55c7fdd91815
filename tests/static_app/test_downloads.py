"""pip and npm fetch from registries on loopback that only their settings name."""

import hashlib
import io
import json
import os
import shutil
import tarfile
import zipfile

import pytest

from kortbord.static_app import downloads
from kortbord.static_app.downloads import DownloadFailed, Downloads
from kortbord.static_app.pins import Pin
from tests.file_host import FileHost

needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")
KINDS = ["wheels", pytest.param("runtime", marks=needs_npm)]


def wheel(note: str) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1")
        archive.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0")
        archive.writestr("toy.py", note)
    return content.getvalue()


def npm_package(note: str) -> bytes:
    manifest = json.dumps({"name": "toy", "version": "1.0.0", "description": note}).encode()
    member = tarfile.TarInfo("package/package.json")
    member.size = len(manifest)
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(manifest))
    return content.getvalue()


def publish(host: FileHost, note: str) -> dict[str, bytes]:
    files = {"wheels": wheel(note), "runtime": npm_package(note)}
    (host.root / "simple/toy").mkdir(parents=True, exist_ok=True)
    (host.root / "simple/toy/toy-1-py3-none-any.whl").write_bytes(files["wheels"])
    (host.root / "toy.tgz").write_bytes(files["runtime"])
    release = {"name": "toy", "version": "1.0.0", "dist": {"tarball": f"{host.origin}/toy.tgz"}}
    (host.root / "toy").write_text(json.dumps({"name": "toy", "versions": {"1.0.0": release}}))
    return files


@pytest.fixture
def registry(tmp_path_factory, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith(("pip_", "npm_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    with FileHost(tmp_path_factory.mktemp("registry")) as host:
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_INDEX_URL", f"{host.origin}/simple")
        monkeypatch.setenv("npm_config_registry", host.origin)
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_cache", str(tmp_path_factory.mktemp("npm")))
        yield host


@pytest.fixture
def pinned(registry, monkeypatch) -> dict[str, bytes]:
    files = publish(registry, "as pinned")
    sums = {kind: hashlib.sha256(content).hexdigest() for kind, content in files.items()}
    monkeypatch.setattr(downloads, "WHEELS", [Pin("toy", "1", sums["wheels"])])
    monkeypatch.setattr(downloads, "PYODIDE", Pin("toy", "1.0.0", sums["runtime"]))
    return files


def fetch(kind: str, cache, report=lambda text: None):
    source = Downloads(report, cache)
    return source.wheels()[0] if kind == "wheels" else source.runtime()


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_is_fetched_once_unless_its_copy_is_damaged(kind, pinned, registry, tmp_path):
    said = []
    fetch(kind, tmp_path, said.append).write_bytes(b"damaged")
    assert fetch(kind, tmp_path, said.append).read_bytes() == pinned[kind]
    registry.stop()
    assert fetch(kind, tmp_path, said.append).read_bytes() == pinned[kind]
    assert [str(text).startswith("Fetching toy 1") for text in said] == [True, True]


@pytest.mark.parametrize("kind", KINDS)
def test_other_bytes_than_the_pinned_are_refused(kind, pinned, registry, tmp_path):
    publish(registry, "swapped")
    with pytest.raises(DownloadFailed, match="expected checksum"):
        fetch(kind, tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_registry_out_of_reach_is_named_as_the_cause(kind, pinned, registry, tmp_path):
    registry.stop()
    with pytest.raises(
        DownloadFailed, match=r"Cannot fetch toy .* registry settings.*(?i:refused)"
    ):
        fetch(kind, tmp_path)


def test_a_missing_npm_is_named(pinned, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DownloadFailed, match="npm, which was not found"):
        fetch("runtime", tmp_path)
