"""Python in each browser gives what it gives on the server, although its integers have 32 bits."""

import json
from functools import cache
from random import Random
from urllib.parse import parse_qsl

import pytest

from benchmarks.varied_links import varied_link
from evallab.api.encoding import encode
from evallab.site.render import ROUTES, render
from evallab.worksheets import freeze
from evallab.worksheets.loading.library import sheet_from_argument
from tests.api.calling import call
from tests.browser.other_browsers import find
from tests.site.exporting import PYTHON_MS
from tests.worksheets.bundled.student import NAMES, work
from tests.worksheets.bundled.test_answers import typed

SEND_ALL = """(async (requests) => {
  const { request } = await import("lab/api/client.js");
  const replies = [];
  for (const [name, body] of requests) replies.push(await request(name, body).catch(String));
  return JSON.stringify(replies);
})(%s)"""
LARGEST = "data=simulated&size=1000000&prevalence=0.5&separation=1.2&seed=3"


def sheet_requests(name, seed, notation):
    """The paper; then all answers right, and all wrong, with every hint and solution."""
    yield "worksheets/open", {"sheet": name, "seed": str(seed), "notation": notation}
    exercises = freeze(sheet_from_argument(name), seed).paper.exercises
    worked = [each for at, exercise in enumerate(exercises) for each in work(name, at, exercise)]
    for is_right in (True, False):
        questions = {}
        for question, known in worked:
            wrong = (each for each in (*known.mistakes.values(), *known.wrong) if each is not None)
            answer = typed(known.right if is_right else next(wrong, "0.123"))
            seen = {"checked": True, "hints": 9, "solution_seen": True}
            questions[question.id] = {"fingerprint": question.fingerprint, "answer": answer, **seen}
        body = {"sheet": name, "seed": seed, "notation": notation, "questions": questions}
        yield "worksheets/check", body


@cache
def worksheet_cases():
    variants = ((0, "truth-rows"), (987_654_321, "system-rows"))
    requests = [each for name in NAMES for v in variants for each in sheet_requests(name, *v)]
    requests += [("worksheets/open", {"practice": str(draw)}) for draw in (1, 77, 999_999_999)]
    expected = [call(*request).json() for request in requests]
    verdicts = {
        response["feedback"]["verdict"]
        for reply in expected
        for response in reply.get("responses", {}).values()
    }
    assert verdicts >= {"right", "wrong"}
    return requests, expected


def assert_same(found, expected, where="reply"):
    """Texts and counts are equal. A coordinate may differ in its last digits, as may an id."""
    if isinstance(expected, dict) and isinstance(found, dict) and found.keys() == expected.keys():
        digest = "id" if "content" in expected else "bulk"
        for key in expected.keys() - {digest}:
            assert_same(found[key], expected[key], f"{where}.{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        for at, pair in enumerate(zip(found, expected, strict=True)):
            assert_same(*pair, f"{where}[{at}]")
    elif isinstance(expected, float):
        assert found == pytest.approx(expected, rel=1e-9, abs=1e-12), where
    else:
        assert found == expected, where


def in_chromium(request, address, script):
    with request.getfixturevalue("browser").new_page() as page:
        page.goto(address)
        return page.evaluate(script)


def in_firefox(request, address, script):
    firefox = request.getfixturevalue("firefox")
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=address, wait="complete")
    reply = firefox(
        "script.evaluate", expression=script, target={"context": tab}, awaitPromise=True
    )
    return reply["result"]["value"]


def in_webkit(request, address, script):
    webkit = request.getfixturevalue("webkit")
    webkit.set_script_timeout(PYTHON_MS / 1000)
    webkit.get(address)
    find(webkit, "html[data-built]")
    return webkit.execute_async_script(f"{script}.then(arguments[0], arguments[0])")


@pytest.mark.parametrize("run", [in_chromium, in_firefox, in_webkit])
def test_the_papers_and_verdicts_of_every_bundled_sheet(run, site, request):
    requests, expected = worksheet_cases()
    found = run(request, f"{site.url}/index.html", SEND_ALL % json.dumps(requests))
    assert json.loads(found) == expected


def test_every_page_with_varied_links(site, request):
    random = Random(5)
    links = [varied_link(random) for _ in range(90)]
    links += [*ROUTES, "train-test?data=spam", "bayes?model=four-words&add=0"]
    links += [f"threshold?{LARGEST}", f"baselines?{LARGEST}", "baselines?data=digits"]
    links += ["matrix?tp=1000000000&fp=999999999&fn=7&tn=1000000000&more=1"]
    bodies = [
        {"route": route, "query": dict(parse_qsl(query)), "url": ""}
        for route, _, query in (link.partition("?") for link in links)
        if route in ROUTES
    ]
    script = SEND_ALL % json.dumps([("site/page", body) for body in bodies])
    found = json.loads(in_chromium(request, f"{site.url}/index.html", script))
    for body, reply in zip(bodies, found, strict=True):
        expected = json.loads(encode({"files": render(**body).with_bulks}))
        assert_same(reply, expected, str(body))
