"""The folder that `kortbord site` writes."""

import shutil

import pytest

from kortbord.static_app.build import FolderInUse, write_site
from kortbord.static_app.contents import files_in
from kortbord.static_app.downloads import Downloads


def test_it_is_small_and_holds_its_libraries_licences(built_app):
    assert sum(map(len, files_in(built_app).values())) < 10_000_000
    assert "pydantic" in (built_app / "licences.txt").read_text("utf-8")


def test_a_second_build_gives_the_same_files_and_drops_the_old(built_app, tmp_path):
    shutil.copytree(built_app, tmp_path, dirs_exist_ok=True)
    (tmp_path / "release/kortbord-0123456789abcdef.bin").write_bytes(b"old")
    (tmp_path / "CNAME").write_bytes(b"cards.example")
    write_site(tmp_path, Downloads(pytest.fail))
    assert files_in(tmp_path) == files_in(built_app) | {"CNAME": b"cards.example"}


def test_another_site_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(FolderInUse):
        write_site(tmp_path, Downloads(pytest.fail, tmp_path / ".cache"))
    assert files_in(tmp_path) == {"index.html": b"mine"}
