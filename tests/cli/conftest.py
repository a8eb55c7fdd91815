import io

import pytest

from kortbord.cli import main


@pytest.fixture
def data_folder(monkeypatch, tmp_path):
    """Stands in for the user's data folder."""
    folder = tmp_path / "data"
    monkeypatch.setattr("kortbord.cli.terminal.saves.user_data_path", lambda *_, **__: folder)
    return folder


@pytest.fixture
def run(monkeypatch, capsys, data_folder):
    """Runs a command in this process, and gives its exit status, output and error output."""
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    def run(*arguments, typed="", language="en"):
        monkeypatch.setenv("LANGUAGE", language)
        monkeypatch.setattr("sys.argv", ["kortbord", *map(str, arguments)])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capsys.readouterr()

    return run
