from starlette.testclient import TestClient

from kortbord.cli.backup import backup
from kortbord.web.app import create_app


def test_a_copy_of_a_running_server_has_its_tables(client, settings, tmp_path, capsys):
    new_table = {"rules": "golf-6", "name": "Eva", "seats": ["human", "human"]}
    path = f"/api/tables/{client.post('/api/tables', json=new_table).json()['table']}"
    client.post(f"{path}/join", json={"name": "Bo"})
    (folder := tmp_path / "backups").mkdir()

    backup(folder, database=settings.database)

    (copy,) = folder.iterdir()
    assert str(copy) in capsys.readouterr().out
    with TestClient(create_app(settings.model_copy(update={"database": str(copy)}))) as restored:
        assert restored.get(path).json() == client.get(path).json()
