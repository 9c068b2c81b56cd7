"""The list of worksheets, one sheet, or endless practice."""

import streamlit as st

from evallab.ui.elements import current_link, heading, html, link_to, show, tag
from evallab.ui.pages.worksheets.view import view
from evallab.ui.sheet_library import library
from evallab.widgets.core.payload import Widget

data = view(current_link(), library().sheets)
if data["heading"]:
    title, summary = data["heading"]
    back = tag("p", link_to("worksheets", "All worksheets"), class_="back prose")
    # As one element, since each costs every run a little.
    html(back, tag("h1", title), tag("p", summary, class_="lead prose"))
else:
    heading()
    st.caption(
        "Worksheets from easy to hard. "
        "When an answer is wrong, they tell you which mistake you made."
    )
show(Widget("ui/pages/worksheets/worksheets", data))
