"""Sends a request as a browser does, through the real route but with no server."""

from starlette.applications import Starlette
from starlette.testclient import TestClient

from evallab.api.lecturer_key import key_problem
from evallab.api.route import request_route
from evallab.host.server.all_requests import REQUESTS

CLIENT = TestClient(Starlette(routes=[request_route(REQUESTS, key_problem)]))


def call(name, body=None, *, token="", key="", client=CLIENT):
    headers = {"X-Evallab-Token": token, "X-Evallab-Key": key}
    return client.post(f"/lab/api/{name}", json={} if body is None else body, headers=headers)
