from types import SimpleNamespace

from kortbord.bots import processes


def test_windows_is_asked_for_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(processes, "ProcessPoolExecutor", lambda size, *_, **__: size)
    assert [processes.new_pool(size) for size in (4, 128)] == [4, 61]
