"""Controls that are pieces of HTML, for `html` or a table. Nothing here needs Streamlit.

shell/controls.js reads their attributes, and writes each choice to the link.
"""

import json
from collections.abc import Mapping

from markupsafe import Markup

from evallab.core.markup import tag

# `None` removes a parameter.
LinkChanges = Mapping[str, str | int | float | None]


def control(name: str, *, in_place: bool = True, to_link: bool = True) -> dict[str, object]:
    """Returns the attributes that make an element a control.

    With `in_place`, the widgets stay and get new data. Otherwise they are built afresh, and Back
    undoes the choice. A control that is not `to_link` fires a "choose" event instead.
    """
    return {"data_control": name, "data_writes": to_link and ("remember" if in_place else "go")}


def option(key: str, changes: LinkChanges) -> str:
    """Returns the value of `data-option`: an option's key, and its changes to the link."""
    text = json.dumps({"key": key, "changes": dict(changes)}, separators=(",", ":"))
    # A sanitiser drops an attribute that has "-->" in it, as a user's system may be called.
    return text.replace("<", r"\u003c").replace(">", r"\u003e")


def input_tag(**attributes: object) -> Markup:
    return tag("input", **attributes).removesuffix("</input>")


def link_button(label: str, changes: LinkChanges, *, style: str = "") -> Markup:
    """A button that makes these changes to the link."""
    data = {"data_option": option("", changes), **control(label)}
    return tag("button", label, type="button", class_=f"control button {style}".strip(), **data)


def swap_button(label: str, first: str, second: str) -> Markup:
    """Swaps what two controls show. It is disabled while one lacks the other's option."""
    data = {"data_swaps": f"{first} {second}", **control(label)}
    return tag("button", label, type="button", class_="control button", **data)


def download_button(label: str, request: str, *, style: str = "", **body: object) -> Markup:
    """Saves the file that a request returns. That gets `body`, and the link as `query`."""
    data = {"data_download": request, "data_body": json.dumps(body)}
    return tag("button", label, type="button", class_=f"button download {style}".strip(), **data)


def radio(parameter: str, value: object, *label: object, checked: bool) -> Markup:
    """A radio button that can stand in a table's row, all of which then chooses it."""
    data = {"data_option": option(str(value), {parameter: str(value)}), **control(parameter)}
    box = input_tag(type="radio", name=parameter, checked=checked, **data)
    return tag("label", box, tag("span", *label))


def fold(parameter: str, summary: str, *content: object, is_open: bool) -> Markup:
    """A part that folds away. The link's parameter is 1 while it is open."""
    data = control(parameter)
    return tag("details", tag("summary", summary), *content, open=is_open, class_="fold", **data)
