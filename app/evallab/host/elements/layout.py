"""The blocks that a page is laid out from. Use each as `with heading(): ...`."""

from evallab.host.elements.text import lead as show_lead
from evallab.host.run import Block, current_link, current_run
from evallab.host.sitemap import all_pages


def block(key: str | None = None) -> Block:
    """A plain block. Its styles can find it by the class `st-key-<key>`."""
    return current_run().block(key)


def _numbered(kind: str, *, is_row: bool = False) -> Block:
    return current_run().block(current_run().key_for(kind), is_row=is_row)


def header(title: str) -> None:
    current_run().text("header", title)


def row() -> Block:
    """Side by side, wrapping on a phone."""
    return _numbered("row", is_row=True)


def heading() -> Block:
    """The page's question from the menu. What is put in the block stands beside it."""
    made = _numbered("heading", is_row=True)
    with made:
        current_run().text("title", all_pages()[current_link().route].question)
    return made


def section(title: str, lead: str = "", at: str = "") -> Block:
    """`at="pairs"` lets a link open the page here, as `at=pairs`. The title may not be a user's."""
    made = block(f"section-at-{at}") if at else _numbered("section")
    with made:
        header(title)
        if lead:
            show_lead(lead)
    return made


def part(name: str) -> Block:
    """What `only=name` shows. In HTML and in a widget, write `data-part` instead."""
    return block(f"part-{name}")


def prose() -> Block:
    """For what present mode and an embedded page leave out."""
    return _numbered("prose")


def waits(*parameters: str) -> Block:
    """Greys out what Python computes from these parameters while a widget has moved them on."""
    return _numbered("-".join(("waits", *parameters)))
