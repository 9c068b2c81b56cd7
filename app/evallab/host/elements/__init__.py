"""What a page's script is written with.

A page that uses only these can also be part of the static site.
"""

from evallab.core.markup import defined, link_to, metric_value, tag, term
from evallab.host.elements.control_markup import download_button, link_button
from evallab.host.elements.controls import checkbox, choices, field, menu, tabs
from evallab.host.elements.layout import block, header, heading, part, prose, row, section, waits
from evallab.host.elements.prompts import Prompt, try_this
from evallab.host.elements.tables import table
from evallab.host.elements.text import html, lead, note, notice
from evallab.host.run import current_link, show

__all__ = [
    "Prompt",
    "block",
    "checkbox",
    "choices",
    "current_link",
    "defined",
    "download_button",
    "field",
    "header",
    "heading",
    "html",
    "lead",
    "link_button",
    "link_to",
    "menu",
    "metric_value",
    "note",
    "notice",
    "part",
    "prose",
    "row",
    "section",
    "show",
    "table",
    "tabs",
    "tag",
    "term",
    "try_this",
    "waits",
]
