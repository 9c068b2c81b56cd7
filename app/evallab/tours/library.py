"""The tours on offer, and the one that a link is a step of."""

from pathlib import Path

from cachetools.func import ttl_cache

from evallab.api.encoding import Payload
from evallab.core import hosting
from evallab.core.link import Link
from evallab.host.sitemap import all_pages
from evallab.tours.tour_file import Step, Tours, open_tours


@ttl_cache(maxsize=1, ttl=2)
def _read(folder: Path | None) -> Tours:
    return open_tours(folder, tuple(all_pages()))


def tours() -> Tours:
    """Returns the tours as they were at most two seconds ago, so that edits soon show."""
    return _read(hosting.served_worksheets())


def forget_tours() -> None:
    _read.cache_clear()


def _step(step: Step) -> Payload:
    """The start page lies under a step that is text alone."""
    return {**step.model_dump(), "link": step.link or "?", "alone": step.link is None}


def tour_in(link: Link) -> Payload | None:
    """Returns the link's tour with all its steps, so that a clicker need not wait."""
    offered = tours().by_name if "tour" in link.query else {}
    name = link.choice("tour", offered, "")
    if not name:
        return None
    tour = offered[name]
    link.integer("step", 1, 1, len(tour.steps))  # the browser reads it; this gives the notice
    return {"name": name, "title": tour.title, "steps": list(map(_step, tour.steps))}
