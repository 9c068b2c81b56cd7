"""Where the server runs: the folders that it was given, and the addresses that a room can reach.

Libraries are imported late, since the static site runs this module without them.
"""

import os
from ipaddress import ip_address
from pathlib import Path

WORKSHEETS_VARIABLE = "EVALLAB_WORKSHEETS"
DATASETS_VARIABLE = "EVALLAB_DATASETS"
PAGES_VARIABLE = "EVALLAB_PAGES"
STATE_VARIABLE = "EVALLAB_STATE"
RUNTIME_VARIABLE = "EVALLAB_RUNTIME"

DEFAULT_PORT = 8501
EVERY_ADDRESS = ("0.0.0.0", "::")


def folder(variable: str) -> Path | None:
    return Path(os.environ[variable]) if os.environ.get(variable) else None


def state_path() -> Path:
    if given := folder(STATE_VARIABLE):
        return given
    import click

    return Path(click.get_app_dir("evallab", roaming=False))


def worksheets_folder() -> Path:
    """Where sheets and tours are published. The default one exists only once something is."""
    return folder(WORKSHEETS_VARIABLE) or state_path() / "worksheets"


def served_worksheets() -> Path | None:
    """The folder to serve, if any. One that was asked for is returned even while it is missing."""
    path = worksheets_folder()
    return path if folder(WORKSHEETS_VARIABLE) or os.access(path, os.F_OK) else None


def state_folder() -> Path:
    """Where the server keeps what must outlast it. Made on first use, for its owner alone."""
    path = state_path()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


def is_own_machine(host: str) -> bool:
    """Whether this name or address means "here", and so leads nowhere from another device."""
    try:
        return ip_address(host).is_loopback or host in EVERY_ADDRESS
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def room_addresses(listening_on: str) -> list[str]:
    """Where other devices can find a server that listens there, the likeliest first."""
    if listening_on not in EVERY_ADDRESS:
        return [] if is_own_machine(listening_on) else [listening_on]
    import ifaddr

    found = [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    usable = [ip for ip in found if not (is_own_machine(ip) or ip_address(ip).is_link_local)]
    # Containers and virtual machines usually take 172.x.
    return sorted(usable, key=lambda ip: ip.startswith("172."))
