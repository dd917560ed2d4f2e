"""Where the server listens, and the addresses by which people reach it."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

from tabard.refusal import Illegal, Malformed
from tabard.words import shortened

USUAL_PORT = 8420
_PORTS_TO_TRY = 20
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v")


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port asked for; with none, on the first free one from the usual."""
    for each in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else [port]:
        try:
            return _listener(host, each)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise Malformed(
                    f'Tabard cannot listen on "{shortened(host)}", port {each}: '
                    f"{getattr(error, 'strerror', error)}. --host takes an address of this "
                    "machine, such as 127.0.0.1, and --port a number from 1024 up."
                ) from error
    raise Illegal(
        f"Port {port or USUAL_PORT} is in use. "
        "Choose another with --port, or let --port 0 pick a free one."
    )


def own_url(listener: socket.socket) -> str:
    """The address for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def lan_url(listener: socket.socket) -> str | None:
    """The address for a phone on the same network, if one can reach us."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = lan_address(ifaddr.get_adapters())
    return None if host is None or is_loopback(host) else _url(host, port)


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    """The likeliest home network, ahead of those of containers, virtual machines and VPNs."""
    ranked = []
    for adapter in adapters:
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not at_home, address))
    return str(min(ranked)[-1]) if ranked else None


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _listener(host: str, port: int) -> socket.socket:
    found = socket.getaddrinfo(host, port, proto=socket.IPPROTO_TCP, type=socket.SOCK_STREAM)
    family, kind, protocol, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name == "posix":  # On Windows this would let two programs share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind(address)
        listener.listen(1024)
    except OSError:
        listener.close()
        raise
    return listener


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
