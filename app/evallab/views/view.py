"""What every view can do: show in a notebook, save as a file, and draw in Streamlit."""

from abc import ABC, abstractmethod
from os import PathLike
from pathlib import Path
from typing import ClassVar, Generic, Literal, TypeVar

from evalcore.inputs import listed
from evallab.api.encoding import Payload
from evallab.core.display.notation import NOTATIONS, TRUTH_ROWS, Notation
from evallab.views.document import document, notebook_frame
from evallab.widgets.core.payload import Widget

State = TypeVar("State")
NotationKey = Literal["truth-rows", "system-rows"]

_PICTURES = (".png", ".svg", ".jpg", ".jpeg", ".pdf")


class View(ABC, Generic[State]):
    """`changes` is all that the widget has asked its host to remember: none at first."""

    _title: ClassVar[str]

    def __init__(self, notation: NotationKey | None) -> None:
        if notation not in (None, *NOTATIONS):
            raise ValueError(f"notation must be one of {listed(NOTATIONS)}, not {notation!r}.")
        self._notation = NOTATIONS[notation] if notation else None

    @abstractmethod
    def _state(self, changes: Payload) -> State: ...

    @abstractmethod
    def _widget(self, changes: Payload, notation: Notation) -> Widget: ...

    def _document(self) -> str:
        notation = self._notation or TRUTH_ROWS
        return document(self._widget({}, notation), notation, self._title)

    def _repr_html_(self) -> str:
        return notebook_frame(self._document(), self._title)

    def save(self, path: str | PathLike[str]) -> None:
        """Write one HTML file that works offline. It holds the view's data."""
        if Path(path).suffix.lower() in _PICTURES:
            raise ValueError(
                f"save writes HTML, not {Path(path).suffix}. For a picture, open the view and "
                "choose Save in a chart's corner."
            )
        Path(path).write_text(self._document(), encoding="utf-8")

    def show(self, key: str | None = None) -> State:
        """Draw the view in a Streamlit script, and return what its user has set.

        That lasts across reruns, and starts afresh when the view is given other data.
        Two views of the same data need a `key` each.
        """
        from evallab.host.bridge.standalone import show_standalone

        return self._state(show_standalone(self._widget, self._notation, key))
