"""The requests by which a page's widgets follow the sliders. See simulation.js."""

from collections.abc import Callable, Sequence

from pydantic import BaseModel

from evallab.api.encoding import Payload
from evallab.api.request import SLOW, Queue, RefusedError, Request
from evallab.core.data.dataset import Dataset
from evallab.core.link import Link
from evallab.pages.shared.simulator.settings import is_large, settings_in, simulation_in
from evallab.widgets.core.payload import Widget

# Dragging must not delay answer checks, and a second thread would only slow the pages down.
_SMALL_SIMULATIONS = Queue(threads=1, most_waiting=500)


class _Sliders(BaseModel):
    settings: dict[str, int | float]
    # The link's other parameters.
    query: dict[str, str]

    def link(self, route: str) -> Link:
        return Link(self.query | {name: str(value) for name, value in self.settings.items()}, route)


def with_settings(widget: Widget, link: Link) -> Widget:
    """Adds the settings to the widget's data, which makes it follow the sliders."""
    return widget._replace(data={**widget.data, "simulation": settings_in(link)})


def simulator_requests(
    route: str, widgets_for: Callable[[Link, Dataset], Sequence[Widget]]
) -> dict[str, Request]:
    """Makes a page's two requests for a picture.

    `widgets_for` returns the widgets as the page shows them. They share one bulk, or have none.
    Large simulations have a request of their own, so that small ones never wait for them.
    """

    def any_size(body: _Sliders) -> Payload:
        link = body.link(route)
        widgets = [with_settings(each, link) for each in widgets_for(link, simulation_in(link))]
        return {
            "widgets": {each.name: each.data for each in widgets},
            # As text, since it is encoded already.
            "bulk": widgets[0].bulk and widgets[0].bulk.message.decode(),
        }

    def small(body: _Sliders) -> Payload:
        if is_large(body.link(route)):
            raise RefusedError(f"A simulation of this size needs {route}/simulate-large.", 400)
        return any_size(body)

    return {
        f"{route}/simulate": Request(small, queue=_SMALL_SIMULATIONS),
        f"{route}/simulate-large": Request(any_size, queue=SLOW),
    }
