"""Words and pieces of HTML that several parts of the page use."""

from markupsafe import Markup

from evallab.core.markup import tag


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def notice(message: str, style: str = "") -> Markup:
    return tag("p", message, class_=f"notice {style}", role="status")


def save_button(label: str, style: str = "") -> Markup:
    """Saves the job's file. See job-view.js."""
    return tag("button", label, type="button", class_=f"button {style}", data_saves="")
