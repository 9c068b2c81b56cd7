"""A presenter and phones, as plain HTTP."""

import json
import urllib.error
import urllib.request

from tests.browser.harness import DIRECT

HANDOUT_A = {"tp": 7, "fp": 3, "fn": 13, "tn": 77}
PRECISION = {
    "kind": "metric",
    "metric": "precision",
    "name": "Precision",
    "value": "0.700",
    "matrix": HANDOUT_A,
}


def fetch(url, name, body=None, key=""):
    """The status, and the reply as text."""
    address, data = f"{url}/lab/api/polls/{name}", json.dumps(body or {}).encode()
    try:
        with DIRECT.open(urllib.request.Request(address, data, {"X-Evallab-Key": key})) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()


class Room:
    def __init__(self, url, key="", opened=None):
        """A new room, unless one is given as a browser keeps it."""
        self.url, self.key = url, key
        opened = opened or json.loads(fetch(url, "open-room", key=key)[1])
        self.code, self.secret, self.poll = opened["code"], opened["secret"], 0

    def call(self, name, token, body=None, url=None):
        """`token` is a presenter's secret or a phone's number."""
        key = self.key if token == self.secret else ""
        sender = {"room": self.code, "secret": token, "voter": token}
        return fetch(url or self.url, name, sender | (body or {}), key)

    def present(self, name, body=None):
        status, text = self.call(name, self.secret, body)
        assert status == 200, text
        news = json.loads(text)
        self.poll = news["poll"]["id"]
        return news

    def ask(self, request):
        return self.present("ask", {"question": request})

    def move(self, to):
        return self.present("move", {"poll": self.poll, "to": to})

    def answer(self, phone, answer, turn=0, url=None):
        body = {"poll": self.poll, "turn": turn, "answer": answer}
        return self.call("answer", str(phone), body, url)

    def vote(self, *answers):
        for phone, answer in enumerate(answers):
            status, text = self.answer(phone, answer)
            assert status == 200, text

    def reveal(self):
        """The last round's results."""
        return self.move("reveal")["poll"]["rounds"][-1]


def counts(results):
    return {group["label"]: group["count"] for group in results["groups"]}
