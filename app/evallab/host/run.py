"""One run of a page's script. Streamlit draws what the elements give it, or the site records it."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from contextlib import AbstractContextManager
from contextvars import ContextVar
from typing import Literal

from evallab.core.link import Link
from evallab.widgets.core.payload import Widget

Block = AbstractContextManager[object]
TextKind = Literal["title", "header"]


class Run(ABC):
    has_server = True

    def __init__(self, link: Link, routes: Collection[str], token: str = "") -> None:
        self.link = link
        # Of the pages that a link can lead to.
        self.routes = routes
        # The tab's secret, under which its uploads are stored.
        self.token = token
        # What each control shows for this link.
        self.controls: dict[str, str | None] = {}
        self._blocks = 0
        _current.set(self)

    def key_for(self, kind: str) -> str:
        """A new key for a block. Our styles look for the class that is made of it."""
        self._blocks += 1
        return f"{kind}-{self._blocks}"

    @abstractmethod
    def html(self, markup: str) -> None: ...

    @abstractmethod
    def text(self, kind: TextKind, text: str) -> None: ...

    @abstractmethod
    def block(self, key: str | None, *, is_row: bool = False) -> Block: ...

    @abstractmethod
    def show(self, widget: Widget) -> None: ...


_current: ContextVar[Run] = ContextVar("run")


def current_run() -> Run:
    return _current.get()


def current_link() -> Link:
    """The link that the running page answers."""
    return current_run().link


def show(widget: Widget) -> None:
    """Places a widget here. A page shows each kind once."""
    current_run().show(widget)
