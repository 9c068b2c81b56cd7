"""Controls that write the link. They send nothing to Streamlit, which only reads the link.

What a control shows goes with the run's receipt and is no part of its HTML. Streamlit replaces
HTML that has changed, which would close an open list and lose a click that has begun.
"""

from collections.abc import Callable, Collection, Mapping

import streamlit as st
from markupsafe import Markup

from evallab.core.markup import tag
from evallab.host.bridge import live
from evallab.host.elements import control_markup as markup
from evallab.host.elements.control_markup import Control, LinkChanges, Option

# A mapping gives each option a title.
Options = Mapping[str, str] | Collection[str]


def _options(options: Options, changes: Callable[[str], LinkChanges]) -> list[Option]:
    titles = options if isinstance(options, Mapping) else {key: key for key in options}
    return [Option(key, title, changes(key)) for key, title in titles.items()]


def _place(html: Markup, control: Control, shown: str | None) -> None:
    live.control_shows(control.name, shown)
    st.html(tag("div", html, class_="lab"))


def menu(
    label: str,
    parameter: str,
    options: Options,
    chosen: str,
    *,
    resets: Collection[str] = (),
    changes: Callable[[str], LinkChanges] | None = None,
    in_place: bool = False,
    needs: Collection[str] = ("data",),
    partner: str | None = None,
    to_link: bool = True,
) -> None:
    """Shows `chosen`, and writes another choice to the link's `parameter`.

    `resets` names the parameters that do not carry over. `changes` gives all of an option's changes
    to the link instead. `Control` explains the rest.
    """
    others = [name for name in needs if name != parameter]
    control = Control(parameter, in_place, to_link, others, partner)
    listed = _options(options, changes or (lambda key: {**dict.fromkeys(resets), parameter: key}))
    _place(markup.select(label, control, listed), control, chosen)


def choices(
    label: str,
    parameter: str,
    options: Options,
    chosen: str | None,
    *,
    labelled: bool = True,
    changes: Callable[[str], LinkChanges] | None = None,
    in_place: bool = True,
    needs: Collection[str] = (),
    style: str = "choices",
) -> None:
    """Like `menu`, as a row of buttons."""
    control = Control(parameter, in_place, needs=needs)
    listed = _options(options, changes or (lambda key: {parameter: key}))
    buttons = markup.radio_buttons(label, control, listed, labelled=labelled, style=style)
    _place(buttons, control, chosen)


def tabs(parts: Mapping[str, str]) -> str:
    """For a page in several parts, given as `{key: title}`. Returns the link's `part`."""
    part = live.current_link().choice("part", parts, next(iter(parts)))
    choices("Parts of this page", "part", parts, part, labelled=False, in_place=False, style="tabs")
    return part


def checkbox(label: str, parameter: str, checked: bool, *, to_link: bool = True) -> None:
    """Writes `parameter=1` to the link, or removes it."""
    control = Control(parameter, to_link=to_link)
    _place(markup.tick_box(label, control), control, "1" if checked else "")


def field(
    label: str,
    parameter: str,
    text: str = "",
    *,
    resets: Collection[str] = (),
    to_link: bool = True,
    **attributes: object,
) -> None:
    """Writes what is typed to the link, unchecked. `attributes` are those of an `<input>`.

    It shows the link's `parameter`, or `text` if it is not `to_link`.
    """
    control = Control(parameter, to_link=to_link)
    _place(markup.text_box(label, control, resets, **attributes), control, text)
