"""Every request that the server answers, by its name. Each feature lists its own."""

from evallab.api.request import Request
from evallab.ui.shell import sharing

REQUESTS: dict[str, Request] = {
    **sharing.REQUESTS,
}
