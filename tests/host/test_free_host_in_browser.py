"""As on a free host: `streamlit run` with secrets, behind a proxy that strips a path prefix."""

import json
import os
import sys
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from tests.browser.actions import cell, menu, metric, wait_until_built
from tests.browser.file_host import FileHost
from tests.browser.harness import Service, free_port
from tests.browser.nginx import PASS_ON, Nginx
from tests.polls.room import PRECISION, Room, counts
from tests.teach.test_teach import QUIZ
from tests.worksheets.browser_actions import answer, press
from tests.your_data.browser_actions import upload
from tests.your_data.test_your_data_in_browser import MIXED

ROOT = Path(__file__).parents[2]
KEY = "a-key-of-my-own-choosing"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    repository, port = tmp_path_factory.mktemp("repository"), free_port()
    for name, text in {
        ".streamlit/secrets.toml": f'EVALLAB_LECTURER_KEY = "{KEY}"\nEVALLAB_WORKSHEETS = "sheets"',
        "sheets/quiz.toml": QUIZ,
    }.items():
        (repository / name).parent.mkdir()
        (repository / name).write_text(text)
    command = [sys.executable, "-m", "streamlit", "run", ROOT / "app/streamlit_app.py"]
    headers = PASS_ON.replace(" Host ", " X-Forwarded-Host ")
    place = f"location /~/+/ {{ proxy_pass http://127.0.0.1:{port}/; {headers} }}"
    config = f"server {{ listen 80; server_name 127.0.0.1 localhost; {place} }}"
    with (
        Service([*command, "--server.port", port], port, cwd=repository) as server,
        Nginx(tmp_path_factory.mktemp("nginx"), config, server, path="/~/+") as proxy,
    ):
        yield proxy


def test_the_start_page_has_no_notice_and_links_keep_the_prefix(visit, host):
    page = visit("", on=host)
    expect(page.locator(".notice")).to_have_count(0)
    page.get_by_role("link", name="Practise with worksheets").click()
    page.locator('a[href*="sheet=handout"]').click()
    answer(page, "a.precision", "0.7", "right")
    assert page.url == f"{host.url}/worksheets?sheet=handout"
    page.go_back()
    expect(page).to_have_url(f"{host.url}/worksheets")
    page.go_back()
    expect(metric(page, "recall")).to_have_text(f"{7 / 11:.3f}")
    wait_until_built(page)
    expect(page.locator(".notice")).to_have_count(0)
    assert page.url == f"{host.url}/"
    expect(cell(visit("threshold?t=0.2", on=host), "tp")).to_have_text("18")
    expect(visit("treshold", on=host).locator(".notice")).to_contain_text("called “treshold”")


def test_the_key_and_the_sheets_come_from_the_secrets_and_the_repository(visit, host):
    page = visit(f"teach#key={KEY}", on=host)
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible()
    press(page, "Use this server's address")
    expect(page.get_by_label("Address for the QR code")).to_have_value(f"{host.url}/")
    assert KEY not in host.log


def test_a_poll_and_an_upload_inside_another_sites_frame(visit, browser, host, tmp_path):
    room = Room(host.url)
    room.ask(PRECISION)
    ours = host.url.replace("127.0.0.1", "localhost")
    frames = f'<iframe src="{ours}/your-data" width="1200" height="700"></iframe>'
    (tmp_path / "course.html").write_text(frames)
    with FileHost(tmp_path) as course, browser.new_page() as page:
        page.goto(f"{course.url}/course.html")
        inside = page.frame_locator("iframe")
        upload(inside, MIXED)
        inside.locator('.page-links a[href*="/threshold"]').click()
        expect(menu(inside, "Data")).to_have_value("Yours: mine.csv")
    room.vote("0.7", "0.35")
    assert counts(room.reveal()) == {"were correct": 1, "gave recall": 1}


def test_another_sites_request_is_still_refused(host):
    with requests.Session() as session:
        session.trust_env = False
        headers = {"Origin": "http://example.org", "X-Forwarded-Host": "example.org"}
        reply = session.post(f"{host.url}/lab/api/worksheets/open", json={}, headers=headers)
    assert reply.status_code == 403


def test_the_dockerfiles_command_serves_on_the_hosts_port(visit):
    (line,) = (each for each in (ROOT / "Dockerfile").read_text().splitlines() if "CMD" in each)
    command, port = (
        json.loads(line.removeprefix("CMD").replace("0.0.0.0", "127.0.0.1")),
        free_port(),
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    settings = f"PORT={port}", f"PATH={path}", f"EVALLAB_LECTURER_KEY={KEY}"
    with Service(["env", *settings, *command], port) as server:
        page = visit(f"teach#key={KEY}", on=server)
        expect(page.get_by_role("button", name="Lock", exact=True)).to_be_visible()
        assert KEY not in server.log
