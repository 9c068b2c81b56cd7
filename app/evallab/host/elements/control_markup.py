"""The HTML of the controls, which shell/controls.js works. Nothing here needs Streamlit.

A control writes the link in the browser. One with `to_link=False` fires a "choose" event instead.
"""

import json
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from markupsafe import Markup

from evallab.core.markup import tag

# `None` removes a parameter.
LinkChanges = Mapping[str, str | int | float | None]


class Option(NamedTuple):
    key: str
    title: str
    changes: LinkChanges


class Control(NamedTuple):
    """What the browser needs to know of a control."""

    name: str
    # The widgets stay and get new data. Otherwise they are built afresh, and Back undoes it.
    in_place: bool = True
    to_link: bool = True
    # The parameters that its options depend on. It is disabled while one of them is unanswered.
    needs: Collection[str] = ()
    # A menu that must show another option. Choosing that one's option swaps the two.
    partner: str | None = None

    @property
    def attributes(self) -> dict[str, object]:
        return {
            "data_control": self.name,
            "data_writes": self.to_link and ("remember" if self.in_place else "go"),
            "data_needs": " ".join(self.needs) or None,
            "data_partner": self.partner,
        }


def _json(value: object) -> str:
    # A sanitiser drops an attribute that has "-->" in it, as a user's system may be called.
    return json.dumps(value, separators=(",", ":")).replace("<", r"\u003c").replace(">", r"\u003e")


def _option(key: str, changes: LinkChanges) -> str:
    return _json({"key": key, "changes": dict(changes)})


def _input(**attributes: object) -> Markup:
    return tag("input", **attributes).removesuffix("</input>")


def select(label: str, control: Control, options: Iterable[Option]) -> Markup:
    listed = (tag("option", title, data_option=_option(key, to)) for key, title, to in options)
    box = tag("select", *listed, aria_label=label, **control.attributes)
    return tag("label", tag("span", label), box, class_=f"control dropdown menu-{control.name}")


def radio_buttons(
    label: str, control: Control, options: Iterable[Option], *, labelled: bool, style: str
) -> Markup:
    buttons = (
        tag("button", title, type="button", role="radio", data_option=_option(key, changes))
        for key, title, changes in options
    )
    group = tag("div", *buttons, role="radiogroup", aria_label=label, **control.attributes)
    return tag("div", labelled and tag("b", label), group, class_=f"control {style}")


def tick_box(label: str, control: Control) -> Markup:
    box = _input(type="checkbox", data_option=_option("", {}), **control.attributes)
    return tag("label", box, tag("span", label), class_="control tick-box")


def text_box(label: str, control: Control, resets: Collection[str], **attributes: object) -> Markup:
    data = {"data_option": _option("", dict.fromkeys(resets)), **control.attributes}
    box = _input(**{"type": "text", "autocomplete": "off", **attributes}, **data)
    return tag("label", tag("span", label), box, class_=f"control text-box field-{control.name}")


def link_button(
    label: str, changes: LinkChanges, *, in_place: bool = True, style: str = ""
) -> Markup:
    """A button that makes these changes to the link."""
    data = {"data_option": _option("", changes), **Control(label, in_place).attributes}
    return tag("button", label, type="button", class_=f"control button {style}".strip(), **data)


def swap_button(label: str, first: str, second: str) -> Markup:
    """Swaps what two controls show. It is disabled while one lacks the other's option."""
    data = {"data_swaps": f"{first} {second}", **Control(label).attributes}
    return tag("button", label, type="button", class_="control button", **data)


def radio(parameter: str, value: object, *label: object, checked: bool) -> Markup:
    """A radio button that can stand in a table's row, all of which then chooses it."""
    data = {"data_option": _option(str(value), {parameter: str(value)})}
    box = _input(
        type="radio", name=parameter, checked=checked, **data, **Control(parameter).attributes
    )
    return tag("label", box, tag("span", *label))


def fold(parameter: str, summary: str, *content: object, is_open: bool) -> Markup:
    """A part that folds away. The link's parameter is 1 while it is open."""
    data = Control(parameter).attributes
    return tag("details", tag("summary", summary), *content, open=is_open, class_="fold", **data)
