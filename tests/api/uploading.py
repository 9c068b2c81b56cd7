"""Puts things into the upload store, as a browser or Your data does."""

from types import SimpleNamespace

from starlette.applications import Starlette
from starlette.testclient import TestClient

from evallab.api.uploads import UPLOADS
from evallab.api.uploads_route import UPLOAD_ROUTE
from evallab.pages.shared.stored_dataset import OWN_DATA, Offer

_CLIENT = TestClient(Starlette(routes=[UPLOAD_ROUTE]))


def send(name, content, token):
    headers = {"X-Evallab-Token": token}
    return _CLIENT.post(f"/lab/uploads/{name}", content=content, headers=headers)


def offer(token, dataset):
    """Makes this the tab's own data."""
    UPLOADS.put(token, OWN_DATA, SimpleNamespace(offer=Offer(dataset)), 0)
