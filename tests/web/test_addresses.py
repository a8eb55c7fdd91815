import ifaddr
import pytest

from kortbord.web.serving.addresses import likeliest_home_address
from tests.web.probe import probe


@pytest.mark.parametrize(
    ("interfaces", "best"),
    [
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4"}, None),
        ({"docker0": "172.17.0.1", "virbr0": "192.168.122.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"en0": "192.168.1.20", "en1": "10.1.1.1", "utun3": "100.64.0.2"}, "192.168.1.20"),
        ({"vEthernet (WSL)": "192.168.0.1", "Wi-Fi": "192.168.1.5"}, "192.168.1.5"),
        ({"tailscale0": "100.64.0.2"}, "100.64.0.2"),
    ],
)
def test_the_home_network_wins_over_tunnels_and_containers(interfaces, best):
    assert likeliest_home_address(interfaces.items()) == best


@pytest.mark.parametrize(
    ("opened_at", "settings", "link"),
    [
        ("http://localhost:8500", {}, "http://localhost:8500/t/abc"),
        ("http://localhost:8500", {"host": "0.0.0.0"}, "http://192.168.1.20:8500/t/abc"),
        ("http://127.0.0.1:8500", {"host": "::"}, "http://192.168.1.20:8500/t/abc"),
        ("http://laptop.local:8500", {"host": "0.0.0.0"}, "http://laptop.local:8500/t/abc"),
        ("https://cards.test", {}, "https://cards.test/t/abc"),
        ("http://localhost", {"public_url": "https://club.example/"}, "https://club.example/t/abc"),
    ],
)
def test_a_shared_link_works_on_another_phone(monkeypatch, opened_at, settings, link):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    assert probe(base_url=opened_at, **settings).get("/api/probe/link").json() == link
