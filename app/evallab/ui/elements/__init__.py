"""What a page's script is written with, beside Streamlit's own commands."""

from evallab.ui.bridge.live import current_link, show
from evallab.ui.elements.control_markup import link_button
from evallab.ui.elements.controls import checkbox, choices, field, menu, tabs
from evallab.ui.elements.download_buttons import download_button
from evallab.ui.elements.layout import heading, prose, row, section, waits
from evallab.ui.elements.markup import defined, link_to, metric_value, tag, term
from evallab.ui.elements.prompts import Prompt, try_this
from evallab.ui.elements.tables import table
from evallab.ui.elements.text import html, lead, note, notice

__all__ = [
    "Prompt",
    "checkbox",
    "choices",
    "current_link",
    "defined",
    "download_button",
    "field",
    "heading",
    "html",
    "lead",
    "link_button",
    "link_to",
    "menu",
    "metric_value",
    "note",
    "notice",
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
