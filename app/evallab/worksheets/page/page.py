"""The list of worksheets, one sheet, or endless practice."""

from evallab.host.elements import current_link, heading, html, lead, link_to, show, tag
from evallab.widgets.core.payload import Widget
from evallab.worksheets.page.view import view
from evallab.worksheets.serving.sheet_library import library

data = view(current_link(), library())
if data["heading"]:
    title, summary = data["heading"]
    back = tag("p", link_to("worksheets", "All worksheets"), class_="back prose")
    # As one element, since each costs every run a little.
    html(back, tag("h1", title), tag("p", summary, class_="lead prose"))
else:
    heading()
    lead("The worksheets go from easy to hard. Common mistakes are explained.")
show(Widget("worksheets/page/worksheets", data))
