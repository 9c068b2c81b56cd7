"""Runs a page in Streamlit's AppTest, with no server and no browser."""

import json
import secrets
from contextlib import nullcontext
from unittest.mock import patch
from urllib.parse import parse_qsl

from bs4 import BeautifulSoup
from streamlit.testing.v1 import AppTest

from tests.api.uploading import offer


def _script():
    import streamlit as st

    from evallab.host.server.main import show_page
    from evallab.host.sitemap import all_pages

    page = all_pages()[st.session_state["route under test"]]
    code = compile(page.script.read_bytes(), page.script, "exec")
    st.session_state["failure"] = show_page(page, lambda: exec(code, {"__name__": "__page__"}))


class Opened:
    """A visitor's tab. `app` is the AppTest; after using one of its controls, call `run`."""

    def __init__(self, link, yours=None, **session):
        """`yours` is the tab's own dataset."""
        self._with_token = nullcontext
        if yours:
            token = secrets.token_hex(16)
            offer(token, yours)
            # An AppTest has no websocket.
            target = "evallab.host.bridge.live.socket_token"
            self._with_token = lambda: patch(target, return_value=token)
        route, _, query = link.partition("?")
        self.app = AppTest.from_function(_script, default_timeout=120)
        for key, value in {"route under test": route, **session}.items():
            self.app.session_state[key] = value
        self.follow(dict(parse_qsl(query, keep_blank_values=True)))

    def follow(self, query):
        self.app.query_params = dict(query)
        return self.run()

    def run(self):
        with self._with_token():
            self.app.run()
        assert not self.app.exception
        if failure := self.app.session_state["failure"]:
            raise failure
        return self

    def control(self, label):
        """A menu, a row of buttons, a checkbox or a field, by its label or its name."""
        (control,) = (
            each
            for each in self.html.select("[data-control]")
            if label in (each["data-control"], each.get("aria-label"), each.parent.get_text())
        )
        return control

    def options(self, label):
        """Their titles."""
        return [each.get_text() for each in self.control(label).select("[data-option]")]

    def chosen(self, label):
        """The key of the option that a control shows."""
        return self._receipt["receipt"]["controls"][self.control(label)["data-control"]]

    def change(self, **changes):
        """Changes the link as a control does. None removes a parameter."""
        query = {**self.query, **changes}
        return self.follow({name: str(value) for name, value in query.items() if value is not None})

    def choose(self, label, title):
        """Takes the option with this title or key, as shell/controls.js does."""
        control = self.control(label)
        assert control.has_attr("data-writes"), "It does not write the link."
        listed = [
            (o.get_text(), json.loads(o["data-option"])) for o in control.select("[data-option]")
        ]
        (option,) = (option for text, option in listed if title in (text, option["key"]))
        kept = {}
        if partner := control.get("data-partner"):
            other = self.chosen(partner)
            kept[partner] = self.chosen(label) if other == option["key"] else other
        return self.change(**{**kept, **option["changes"]})

    @property
    def messages(self):
        return [json.loads(each.proto.bytes) for each in self.app.get("bidi_component")]

    @property
    def _receipt(self):
        (receipt,) = (message for message in self.messages if "receipt" in message)
        return receipt

    @property
    def query(self):
        return self._receipt["link"]["query"]

    def _message(self, name):
        (message,) = (m for m in self.messages if m.get("module", "").endswith(f"/{name}"))
        return message

    def data(self, name):
        """What the widget of this name was given."""
        return self._message(name)["data"]

    def bulk(self, name):
        wanted = self._message(name)["bulk"]
        return next(each["content"] for each in self.messages if each.get("id") == wanted)

    @property
    def html(self):
        """All that `host.elements` wrote as HTML, to `select` from."""
        return BeautifulSoup("".join(e.proto.body for e in self.app.get("html")), "html.parser")

    def texts(self, selector):
        return [node.get_text() for node in self.html.select(selector)]

    def metric(self, key):
        return self.texts(f'[data-metric="{key}"]')

    @property
    def notices(self):
        """About the link."""
        return self.texts(".of-link")
