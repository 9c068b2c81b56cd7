"""A tab with data of its own, which does on Your data what intake.js does."""

import json
import secrets
from itertools import count
from unittest.mock import patch
from urllib.parse import parse_qsl, unquote

from evallab.your_data.own_data import own_data
from tests.api.calling import CLIENT, call
from tests.api.uploading import offer, send
from tests.pages.opening import Opened

_NUMBERS = count(1)


class Tab(Opened):
    def __init__(self, link, dataset=None):
        self.token = secrets.token_hex(16)
        if dataset:
            offer(self.token, dataset)
        super().__init__(link)

    def run(self):
        # An AppTest has no websocket.
        with patch("evallab.host.bridge.live.socket_token", return_value=self.token):
            return super().run()

    def move_to(self, link):
        route, _, query = link.partition("?")
        self.app.session_state["route under test"] = route
        return self.follow(dict(parse_qsl(query)))


class Visit(Tab):
    def __init__(self, content=None, name="a.csv", client=CLIENT):
        self.client = client
        super().__init__("your-data")
        if content is not None:
            self.upload(content, name)

    def call(self, name, **body):
        return call(f"your-data/{name}", body, token=self.token, client=self.client)

    def begin(self, control, value="", content=None, **about):
        """Returns the reply, without waiting for the work to end."""
        if content is not None and not (sent := send("your-data", content, self.token)).is_success:
            return sent
        change = {"control": control, "value": value, **about}
        return self.call("change", number=next(_NUMBERS), change=change)

    def finish(self):
        while self.call("progress").json()["work"]:
            pass
        return self.run()

    def ask(self, *arguments, **about):
        self.begin(*arguments, **about).raise_for_status()
        return self.finish()

    def upload(self, content, name="b.csv"):
        return self.ask("file", name, content)

    def add_truth(self, content, name):
        assert self.html.select('[data-opens="truth-file"]')
        return self.ask("truth-file", name, content)

    def paste(self, cells):
        return self.ask("cells", "pasted cells", cells.encode())

    def press(self, label):
        (button,) = (each for each in self.html.select("[data-change]") if each.text == label)
        return self.ask(button["data-change"], button["value"])

    def enter(self, label, value):
        """For a field, or a checkbox, whose value is "1" or ""."""
        control, *about = map(unquote, self.control(label)["data-control"].split(":"))
        return self.ask(control, value, **dict(zip(("column", "answer"), about, strict=False)))

    def key_of(self, label, title):
        (option,) = (o for o in self.control(label).select("[data-option]") if o.text == title)
        return json.loads(option["data-option"])["key"]

    def choose(self, label, title):
        if self.control(label).has_attr("data-writes"):
            return super().choose(label, title)
        return self.enter(label, self.key_of(label, title))

    def downloads(self):
        """Each file that a button on the page gives, by its name."""
        replies = [
            call(button["data-download"], json.loads(button["data-body"]), token=self.token)
            for button in self.html.select("[data-download]")
        ]
        return {r.headers["Content-Disposition"].split("''")[1]: r.content for r in replies}

    @property
    def own(self):
        return own_data(self.token)

    @property
    def dataset(self):
        return self.own.dataset

    @property
    def routes(self):
        return self.call("progress").json()["routes"]

    @property
    def roles(self):
        return [self.chosen(menu["aria-label"]) for menu in self.html.select("[aria-label^=Role]")]

    @property
    def refusal(self):
        return self.data("intake")["refusal"] + " ".join(self.texts(".refusal"))
