"""Every request that the server answers. A feature lists its own in its `requests.py`."""

from importlib import import_module

from evallab.api.request import Request
from evallab.widgets.files import PACKAGE

_MODULES = (path.relative_to(PACKAGE.parent) for path in PACKAGE.rglob("requests.py"))

REQUESTS: dict[str, Request] = {
    name: request
    for module in _MODULES
    for name, request in import_module(".".join(module.with_suffix("").parts)).REQUESTS.items()
}
