"""A button that saves the file which a request returns. See shell/downloads.js."""

import json

from markupsafe import Markup

from evallab.core.markup import tag


def download_button(label: str, request: str, *, style: str = "", **body: object) -> Markup:
    """The request gets `body`, and as `query` the link's parameters at the time of the click."""
    data = {"data_download": request, "data_body": json.dumps(body)}
    return tag("button", label, type="button", class_=f"button download {style}".strip(), **data)
