"""The pad routes, for any HTTP client."""


def create(client, rules="femhundra", names=("Ann", "Bo"), **options) -> str:
    """Start a pad and return its path in the API."""
    answer = client.post("/api/pads", json={"rules": rules, "options": options, "names": names})
    assert answer.status_code == 201, answer.text
    return f"/api/pads/{answer.json()['pad']}"


def write(client, path: str, row: str, scores, version: int = 1):
    entry = {"sides": [{"score": score} for score in scores]}
    return client.put(f"{path}/rows/{row}", json={"entry": entry, "version": version})
