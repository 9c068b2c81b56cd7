"""The tours on offer, and the one that a link is a step of."""

import time
from functools import lru_cache
from pathlib import Path

from evallab.api.encoding import Payload
from evallab.core import hosting
from evallab.core.link import Link
from evallab.host.sitemap import all_pages
from evallab.tours.tour_file import Step, Tours, open_tours

_FRESH_SECONDS = 2


@lru_cache(maxsize=1)
def _read(folder: Path | None, _period: float) -> Tours:
    return open_tours(folder, tuple(all_pages()))


def tours() -> Tours:
    """At most two seconds old, so that an edit or another replica's publishing shows."""
    return _read(hosting.served_worksheets(), time.monotonic() // _FRESH_SECONDS)


def forget_tours() -> None:
    _read.cache_clear()


def _step(step: Step) -> Payload:
    """The start page lies under a step that is text alone."""
    return {**step.model_dump(), "link": step.link or "?", "alone": step.link is None}


def tour_in(link: Link) -> Payload | None:
    """All the steps, so that a clicker need not wait for the server."""
    offered = tours().by_name if "tour" in link.query else {}
    name = link.choice("tour", offered, "")
    if not name:
        return None
    tour = offered[name]
    link.integer("step", 1, 1, len(tour.steps))  # the browser reads it; this gives the notice
    return {"name": name, "title": tour.title, "steps": list(map(_step, tour.steps))}
