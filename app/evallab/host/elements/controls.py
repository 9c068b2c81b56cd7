"""Controls that write the link. They send nothing to Streamlit, which only reads the link.

What a control shows goes with the run's receipt and is no part of its HTML. Streamlit replaces
HTML that has changed, which would close an open list and lose a click that has begun.
"""

from collections.abc import Callable, Collection, Mapping

from markupsafe import Markup

from evallab.core.markup import tag
from evallab.host.elements.control_markup import LinkChanges, control, input_tag, option
from evallab.host.run import current_link, current_run

# A mapping gives each option a title.
Options = Mapping[str, str] | Collection[str]


def _titles(options: Options) -> Mapping[str, str]:
    return options if isinstance(options, Mapping) else {key: key for key in options}


def _place(html: Markup, parameter: str, shown: str | None) -> None:
    current_run().controls[parameter] = shown
    current_run().html(tag("div", html, class_="lab"))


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
    to the link instead. The menu is disabled until Python has answered the parameters that its
    options depend on, which `needs` names. `partner` is a menu that must show another option, so
    choosing that one's option swaps the two. `control` explains `in_place` and `to_link`.
    """
    changes = changes or (lambda key: {**dict.fromkeys(resets), parameter: key})
    listed = (
        tag("option", title, data_option=option(key, changes(key)))
        for key, title in _titles(options).items()
    )
    data = control(parameter, in_place=in_place, to_link=to_link)
    others = " ".join(name for name in needs if name != parameter) or None
    box = tag("select", *listed, aria_label=label, data_needs=others, data_partner=partner, **data)
    style = f"control dropdown menu-{parameter}"
    _place(tag("label", tag("span", label), box, class_=style), parameter, chosen)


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
    changes = changes or (lambda key: {parameter: key})
    radio = {"type": "button", "role": "radio", "class_": "button"}
    buttons = (
        tag("button", title, data_option=option(key, changes(key)), **radio)
        for key, title in _titles(options).items()
    )
    data = {"data_needs": " ".join(needs) or None, **control(parameter, in_place=in_place)}
    group = tag("div", *buttons, role="radiogroup", aria_label=label, class_="row", **data)
    heading = labelled and tag("b", label)
    _place(tag("div", heading, group, class_=f"control {style}"), parameter, chosen)


def tabs(parts: Mapping[str, str]) -> str:
    """For a page in several parts, given as `{key: title}`. Returns the link's `part`."""
    part = current_link().choice("part", parts, next(iter(parts)))
    choices("Parts of this page", "part", parts, part, labelled=False, in_place=False, style="tabs")
    return part


def checkbox(label: str, parameter: str, checked: bool, *, to_link: bool = True) -> None:
    """Writes `parameter=1` to the link, or removes it."""
    data = {"data_option": option("", {}), **control(parameter, to_link=to_link)}
    box, shown = input_tag(type="checkbox", **data), "1" if checked else ""
    _place(tag("label", box, tag("span", label), class_="control tick-box"), parameter, shown)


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
    data = {"data_option": option("", dict.fromkeys(resets)), **control(parameter, to_link=to_link)}
    box = input_tag(**{"type": "text", "autocomplete": "off", **attributes}, **data)
    style = f"control text-box field-{parameter}"
    _place(tag("label", tag("span", label), box, class_=style), parameter, text)
