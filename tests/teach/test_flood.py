"""Teach's form needs no key, so anyone can send it many slow requests at once."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import pytest
import requests

from evallab.worksheets import freeze
from tests.browser.harness import Server
from tests.worksheets.export.sheets import HANDOUT

# Near the form's limits, in the shapes that tomlkit and pydantic are slowest on.
TEXT = "".join(f"[t{n}]\na = 1\n" for n in range(2500))
CHANGES = json.dumps([{"place": [f"t{n}", "a"], "value": [[]] * 190} for n in range(300)])


@pytest.mark.slow
def test_fifty_requests_to_the_form_delay_no_vote_or_check_and_leave_room_for_a_preview():
    with Server() as server, ThreadPoolExecutor(50) as pool:

        def post(name, **body):
            with requests.Session() as session:
                session.trust_env = False
                return session.post(f"{server.url}/lab/api/{name}", json=body, timeout=90)

        room = post("polls/open-room").json()
        question = {"kind": "sheet", "sheet": "handout", "question": "a.precision"}
        post("polls/ask", room=room["code"], secret=room["secret"], question=question)
        phone = {"room": room["code"], "voter": "1"}
        poll = post("polls/phone", **phone).json()["poll"]["id"]
        (asked,) = (q for q in freeze(HANDOUT).paper.questions if q.id == "a.precision")
        saved = {"fingerprint": asked.fingerprint, "answer": "7/20", "checked": True}
        saved |= {"hints": 0, "solution_seen": False}
        check = {"sheet": "handout", "seed": 0, "questions": {asked.id: saved}}

        def seconds_to_vote_and_check():
            start = time.monotonic()
            assert post("polls/answer", **phone, poll=poll, answer="0.7").ok
            assert "7/20 is recall" in post("worksheets/check", **check).text
            return time.monotonic() - start

        seconds_to_vote_and_check()
        flood = [pool.submit(post, "teach/form", text=TEXT, changes=CHANGES) for _ in range(50)]
        waits = []
        while not all(each.done() for each in flood):
            waits.append(seconds_to_vote_and_check())
        # The flood has arrived, and now the worker is busy with it.
        waits += [seconds_to_vote_and_check() for _ in range(200)]
        replies = [each.result() for each in flood]
        print(f"median {median(waits):.3f} s, longest {max(waits):.3f} s")
        assert 280_000 < len(replies[0].request.body) <= 300_000
        assert max(waits) < 3
        assert {reply.status_code for reply in replies} == {200, 429}

        reply = post("teach/preview", sheet={"name": "handout", "text": HANDOUT.text}).json()
        while "result" not in reply:
            reply = post("jobs/wait", job=reply["job"]).json()
        assert "7/10 = 0.700" in reply["result"]
