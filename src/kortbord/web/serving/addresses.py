"""Network addresses: whose they are, and which one to hand to a guest."""

import re
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

# Containers, virtual machines and tunnels: a phone in the same room cannot reach these.
_VIRTUAL = re.compile(
    r"br-|bridge|docker|hyper-v|tailscale|tap|u?tun|vbox|veth|virbr|virtualbox|vmnet|vmware|wg",
    re.IGNORECASE,
)


def parse_ip(host: str) -> IPv4Address | IPv6Address | None:
    """The address, or None for a name. An IPv4 address mapped into IPv6 is IPv4."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def with_mapped(networks: str) -> list[str]:
    """The listed addresses and networks, the IPv4 ones also as a socket on `::` reports them."""
    listed = [item.strip() for item in networks.split(",")]
    for item in listed.copy():
        with suppress(ValueError):
            network = IPv4Network(item)
            listed.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed


def is_this_machine(host: str) -> bool:
    """Whether the name or address means something only on the machine that uses it."""
    address = parse_ip(host)
    return address.is_loopback or address.is_unspecified if address else host == "localhost"


def http_url(host: str, port: int) -> str:
    """The plain HTTP address of a host's port."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_host(bound_host: str) -> str:
    """Where this machine's own browser reaches a server that listens on `bound_host`."""
    address = parse_ip(bound_host)
    return "127.0.0.1" if address and address.is_unspecified else bound_host


def network_host(bound_host: str) -> str | None:
    """Where other machines reach a server that listens on `bound_host`, if they can."""
    address = parse_ip(bound_host)
    if address and address.is_unspecified:
        import ifaddr  # not in the static app

        return likeliest_home_address(
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()  # asks the kernel, and sends nothing
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        )
    return None if is_this_machine(bound_host) else bound_host


def likeliest_home_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of (interface, IPv4 address) pairs, the address that a home router would have given out."""
    candidates = [
        (
            bool(_VIRTUAL.match(name)),
            not text.startswith("192.168."),
            not address.is_private,
            text,
        )
        for name, text in interfaces
        if not (address := IPv4Address(text)).is_loopback and not address.is_link_local
    ]
    return min(candidates)[-1] if candidates else None
