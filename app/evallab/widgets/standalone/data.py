"""What a host other than our pages hands to standalone.js."""

import re
from functools import cache

from evallab.api.encoding import encode
from evallab.core.display.notation import Notation
from evallab.widgets.core.payload import Widget
from evallab.widgets.files import colours, definitions, widget_styles

# A view's frame is as high as the view, so a condition on the height is dropped.
_WINDOW_WIDTH = re.compile(r"@media \(max-width: (\d+)px\)(?:, \(max-height: \d+px\))? \{")
# With no page margins to spare, Streamlit's column of 704 px has room for the tablet's layout.
_NARROWER = {"760": "600"}


@cache
def stylesheet() -> str:
    """The widgets' styles, going by the view's own width and theme instead of the window's."""
    styles = _WINDOW_WIDTH.sub(
        lambda rule: f"@container standalone (max-width: {_NARROWER.get(rule[1], rule[1])}px) {{",
        widget_styles(),
    )
    light = f".view-document,.standalone,.on-paper{{{colours(dark=False)}}}"
    dark = f".view-document:has([data-dark]),.standalone[data-dark]{{{colours(dark=True)}}}"
    return f"{light}@media screen{{{dark}}}\n{styles}"


def message(widget: Widget, notation: Notation, **more: object) -> bytes:
    """A `Message` of standalone.js."""
    about = {"module": widget.module, "name": widget.name, "notation": notation.key, **more}
    rest = encode({**about, "data": widget.data, "definitions": definitions()})
    return b'{"bulk":%b,%b' % (widget.bulk.message if widget.bulk else b"null", rest[1:])
