"""The share button's request: a link as other devices need it, with its QR code."""

from urllib.parse import urlsplit

import segno
import streamlit as st
from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import Caller, RefusedError, Request
from evallab.core.hosting import EVERY_ADDRESS, is_own_machine, room_addresses
from evallab.host.shell.command import whole_command

# Longer links make a code too fine to scan from a seat.
_LONGEST_CODED = 1200


def reachable_links(link: str, listening_on: str) -> list[str]:
    """Returns the link if other devices can follow it, or else a copy for each of our addresses."""
    parts = urlsplit(link)
    if not is_own_machine(parts.hostname or ""):
        return [link]
    port = f":{parts.port}" if parts.port else ""
    return [parts._replace(netloc=ip + port).geturl() for ip in room_addresses(listening_on)]


def _coded(link: str) -> Payload:
    if len(link.encode()) > _LONGEST_CODED:
        return {"url": link, "code": None}
    return {"url": link, "code": segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)}


class _Link(BaseModel):
    link: str


def share(body: _Link, caller: Caller) -> Payload:
    listening_on = st.get_option("server.address") or EVERY_ADDRESS[0]
    try:
        links = reachable_links(body.link, listening_on)
    except ValueError:
        raise RefusedError("That is not a link.", 400) from None
    why_not = "no network" if listening_on in EVERY_ADDRESS else "loopback"
    return {
        "links": [_coded(each) for each in links or [body.link]],
        "unreachable": None if links else why_not,
        "command": whole_command(with_paths=caller.is_lecturer),
    }


REQUESTS = {"share": Request(share)}
