"""Teach's form needs no key, so anyone can send it many slow requests at once."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from evallab.api.jobs import MOST_OF_A_KIND
from evallab.worksheets import freeze
from tests.api.jobs import eventually
from tests.browser.harness import Server
from tests.worksheets.export.sheets import HANDOUT

# Near the form's limits, in the shapes that tomlkit and pydantic are slowest on.
TEXT = "".join(f"[t{n}]\na = 1\n" for n in range(2500))
CHANGES = json.dumps([{"place": [f"t{n}", "a"], "value": [[]] * 190} for n in range(300)])


@pytest.mark.slow
def test_fifty_requests_to_the_form_delay_no_vote_check_preview_or_lecturer():
    """Each must finish before the flood does. In one queue with it, each would finish last."""
    with Server() as server, ThreadPoolExecutor(50) as pool:
        eventually(lambda: "#key=" in server.log)
        lecturers_key = re.search(r"#key=(\w+)", server.log)[1]
        finished, refused, stop = [], [], threading.Event()

        def post(name, key="", **body):
            with requests.Session() as session:
                session.trust_env = False
                url, headers = f"{server.url}/lab/api/{name}", {"X-Evallab-Key": key}
                return session.post(url, json=body, headers=headers, timeout=90)

        def run_job(name, key="", **body):
            reply = post(name, key, **body)
            while reply.ok and "result" not in reply.json() and not stop.is_set():
                reply = post("jobs/wait", key, job=reply.json()["job"])
            return reply

        def use_the_form():
            reply = run_job("teach/form", text=TEXT, changes=CHANGES)
            (refused if reply.status_code == 429 else finished).append(reply)

        room = post("polls/open-room").json()
        question = {"kind": "sheet", "sheet": "handout", "question": "a.precision"}
        post("polls/ask", room=room["code"], secret=room["secret"], question=question)
        phone = {"room": room["code"], "voter": "1"}
        poll = post("polls/phone", **phone).json()["poll"]["id"]
        (asked,) = (q for q in freeze(HANDOUT).paper.questions if q.id == "a.precision")
        saved = {"fingerprint": asked.fingerprint, "answer": "7/20", "checked": True}
        saved |= {"hints": 0, "solution_seen": False}
        check = {"sheet": "handout", "seed": 0, "questions": {asked.id: saved}}

        def vote_and_check():
            assert post("polls/answer", **phone, poll=poll, answer="0.7").ok
            assert "7/20 is recall" in post("worksheets/check", **check).text

        def preview_and_edit():
            sheet = {"name": "handout", "text": HANDOUT.text}
            assert "7/10 = 0.700" in run_job("teach/preview", sheet=sheet).json()["result"]
            assert "a = 1" in run_job("teach/form", lecturers_key, text="a = 1").json()["result"]

        # Once beforehand, so that no import is waited for below.
        vote_and_check()
        preview_and_edit()
        try:
            flood = [pool.submit(use_the_form) for _ in range(50)]
            # A refusal shows that the form's queue is full.
            eventually(lambda: refused)
            before = len(finished)
            vote_and_check()
            assert len(finished) - before < MOST_OF_A_KIND / 2
            preview_and_edit()
            assert len(finished) - before < MOST_OF_A_KIND - 1
            eventually(lambda: finished)
            # It was refused only after the slow work, which made the text too long.
            assert "40,000 characters" in finished[0].text
        finally:
            stop.set()
        for each in flood:
            each.result()
