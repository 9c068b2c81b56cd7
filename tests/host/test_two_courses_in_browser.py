"""Two courses under different paths of one host, where a browser has only one storage."""

import json

import pytest
from playwright.sync_api import expect

from evallab.api.lecturer_key import lecturer_key
from tests.browser.actions import wait_until_built
from tests.browser.harness import Server
from tests.browser.nginx import PASS_ON, Nginx
from tests.worksheets.browser_actions import field, question

HANDOUT = "worksheets?sheet=handout"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with Server(base_path="/a") as a, Server(base_path="/b") as b:
        places = "".join(
            f"location /{name}/ {{ proxy_pass http://127.0.0.1:{course.port}; {PASS_ON} }}"
            for name, course in (("a", a), ("b", b))
        )
        config = f"server {{ listen 80; server_name 127.0.0.1; {places} }}"
        with Nginx(tmp_path_factory.mktemp("nginx"), config, a, b) as running:
            yield running


def go_to(page, host, link):
    page.goto(f"{host.url}/{link}")
    wait_until_built(page)


def test_each_keeps_its_own_answers_and_both_open_those_of_an_earlier_release(visit, host):
    page = visit(f"a/{HANDOUT}", on=host)
    typed = field(question(page, "a.precision"))
    typed.fill("7/10")
    go_to(page, host, f"b/{HANDOUT}")
    expect(typed).to_have_value("")

    stored = json.loads(page.evaluate("JSON.stringify(localStorage)"))
    as_before = {key.removeprefix("/a/ "): text for key, text in stored.items()}
    page.evaluate("old => { localStorage.clear(); Object.assign(localStorage, old); }", as_before)
    go_to(page, host, f"b/{HANDOUT}")
    expect(typed).to_have_value("7/10")
    typed.fill("1/2")
    go_to(page, host, f"a/{HANDOUT}")
    expect(typed).to_have_value("7/10")


def test_one_courses_key_is_not_sent_to_the_other(visit, host):
    key = lecturer_key(host.servers[0].state)
    page = visit(f"a/teach#key={key}", on=host)
    lock = page.get_by_role("button", name="Lock", exact=True)
    expect(lock).to_be_visible()
    with page.expect_request("**/b/lab/api/teach/preview") as sent:
        go_to(page, host, "b/teach")
    assert key not in sent.value.headers.values()
    expect(lock).to_be_hidden()
    go_to(page, host, "a/teach")
    expect(lock).to_be_visible()
