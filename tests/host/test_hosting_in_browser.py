"""The shipped nginx configuration, run by a real nginx before two replicas."""

import socket
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import cell, cell_input, grab, metric, threshold_slider
from tests.browser.harness import DIRECT, Server
from tests.browser.nginx import Nginx
from tests.polls.room import PRECISION, Room, counts

SHIPPED = Path(__file__).parents[2] / "docs/nginx.conf"


@pytest.fixture
def site(tmp_path):
    shared = "--state", tmp_path / "state"
    with (
        Server(*shared, base_path="/evallab") as first,
        Server(*shared, base_path="/evallab") as second,
    ):
        config = SHIPPED.read_text()
        for shipped, ours in {
            "server_name example.org;": "server_name 127.0.0.1;",
            "127.0.0.1:8501;": f"127.0.0.1:{first.port};",
            "127.0.0.1:8502;": f"127.0.0.1:{second.port};",
            "/var/lib/nginx/evallab": "cache",
        }.items():
            assert shipped in config
            config = config.replace(shipped, ours)
        with Nginx(tmp_path, config, first, second, path="/evallab") as running:
            yield running


def replicas_used(site):
    """For pages and the connection; static files come from either, or from the cache."""
    lines = (site.folder / "access.log").read_text().splitlines()
    own = [line for line in lines if "/static/" not in line and "/lab/" not in line]
    return [r for r in site.servers if any(line.endswith(f":{r.port}") for line in own)]


def test_a_long_link_opens_beside_a_default_site(site):
    with DIRECT.open(f"{site.url}/threshold?scores={'0.125,' * 5000}") as response:
        assert response.status == 200


def test_a_request_without_a_host_header_is_answered(site):
    """So nginx sees one under HTTP/3, which Debian's build lacks."""
    origin = site.url.removesuffix("/evallab")
    head = f"POST {site.url}/lab/api/worksheets/open HTTP/1.0\r\nOrigin: {origin}"
    with socket.create_connection(("127.0.0.1", site.port)) as connection:
        connection.sendall(f"{head}\r\nContent-Length: 2\r\n\r\n{{}}".encode())
        assert connection.makefile("rb").readline() == b"HTTP/1.1 200 OK\r\n"


def test_a_student_carries_on_when_their_replica_stops(visit, site):
    page = visit("threshold", on=site)
    grab(threshold_slider(page), 0.2)
    page.mouse.up()
    page.reload()
    expect(cell(page, "tp")).to_have_text("18")
    (theirs,) = replicas_used(site)

    theirs.kill()
    page.get_by_role("link", name="Open this matrix").click()
    expect(cell_input(page, "fp")).to_have_value("12")
    cell(page, "tn").fill("2")
    expect(metric(page, "mcc")).to_have_text("0.065")

    script = page.locator("#evallab-entry").evaluate("link => link.href")
    headers = [page.request.get(script).headers for _ in range(2)][-1]
    assert (headers["x-cache"], headers["content-encoding"]) == ("HIT", "gzip")
    assert "immutable" in headers["cache-control"]

    page.get_by_role("button", name="Share").click()
    expect(page.locator(".share .link")).to_contain_text("/evallab/matrix?tp=18")
    expect(page.get_by_alt_text("QR code")).to_be_visible()


def test_two_replicas_share_a_poll(site):
    room = Room(site.url)
    room.ask(PRECISION)
    # With no cookie, nginx picks a replica afresh for each request.
    room.vote(*["0.35"] * 30)
    for phone, replica in enumerate(site.servers, start=30):
        assert room.answer(phone, "0.7", url=replica.url)[0] == 200
    site.servers[0].kill()
    assert counts(room.reveal()) == {"were correct": 2, "gave recall": 30}
    with DIRECT.open(f"{site.url}/vote") as page:
        assert b"polls/phone/vote.js" in page.read()
