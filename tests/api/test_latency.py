import json
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.browser.harness import Server

# How long Linux holds back an acknowledgement.
DELAYED_ACK_SECONDS = 0.04


@pytest.mark.slow
def test_a_body_does_not_wait_until_its_headers_are_acknowledged():
    """Streamlit's socket does that under asyncio's own loop. uvloop sets TCP_NODELAY."""
    body, waits = json.dumps({"settings": {"size": 10}, "query": {}}).encode(), []
    with Server() as server, closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        for _ in range(21):
            connection.request("POST", "/lab/api/compare/simulate", body)
            reply = connection.getresponse()
            start = time.perf_counter()
            assert b"widgets" in reply.read()
            waits.append(time.perf_counter() - start)
    assert sorted(waits)[10] < DELAYED_ACK_SECONDS / 2
