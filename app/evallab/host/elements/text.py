"""Text that may hold a user's words. Streamlit's own commands would read those as Markdown."""

from evallab.core.markup import tag
from evallab.host.run import current_run


def html(*children: object, style: str = "") -> None:
    """Shows what `tag` made, in the styles of the widgets."""
    current_run().html(tag("div", *children, class_=f"lab {style}"))


def lead(*children: object) -> None:
    """A sentence under a heading. Present mode leaves it out."""
    html(tag("p", *children, class_="lead"), style="prose")


def note(*children: object) -> None:
    """Small print, such as a credit. Present mode leaves it out."""
    html(tag("p", *children, class_="note"), style="prose")


def notice(*children: object, style: str = "", covers: str | None = None) -> None:
    html(tag("p", *children, class_="notice", role="status", data_covers=covers), style=style)


def show_link_notices() -> None:
    """They are known only after the page's script. The stylesheet moves them to the top."""
    run = current_run()
    if run.link.notices:
        with run.block("notices"):
            for message in run.link.notices:
                notice(message, style="of-link")
