"""Streamlit's controls, tied to the link."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import ParamSpec

import streamlit as st

from evallab.ui.bridge import live

P = ParamSpec("P")


def _titles(options: Mapping[str, str] | Collection[str]) -> Mapping[str, str]:
    return options if isinstance(options, Mapping) else {option: option for option in options}


def menu(
    label: str,
    parameter: str,
    options: Mapping[str, str] | Collection[str],
    chosen: str,
    *,
    resets: Collection[str] = (),
    on_choose: Callable[[str], None] | None = None,
) -> None:
    """Shows `chosen`, and writes another choice to the link. A mapping gives each option a title.

    `resets` names the parameters that do not carry over. `on_choose` changes the link in its own
    way instead, with `go` or `remember`.
    """
    key, titles = f"menu-{parameter}", _titles(options)
    choose = on_choose or (lambda choice: live.go({**dict.fromkeys(resets), parameter: choice}))
    st.session_state[key] = chosen
    st.selectbox(
        label,
        list(titles),
        key=key,
        format_func=titles.__getitem__,
        on_change=lambda: choose(st.session_state[key]),
        # Or a phone's keyboard would cover the options.
        filter_mode=None,
    )
    live.note_menu(key, titles[chosen])


def choices(
    label: str,
    parameter: str,
    options: Mapping[str, str] | Collection[str],
    chosen: str | None,
    *,
    labelled: bool = True,
    on_choose: Callable[[str], None] | None = None,
) -> None:
    """Like `menu`, as a row of buttons with plain titles. The widgets stay, and get new data."""
    key, titles = f"choices-{parameter}", _titles(options)
    choose = on_choose or (lambda choice: live.remember({parameter: choice}))
    st.session_state[key] = chosen
    st.pills(
        label,
        list(titles),
        key=key,
        required=True,
        format_func=titles.__getitem__,
        label_visibility="visible" if labelled else "collapsed",
        wrap=True,
        on_change=lambda: choose(st.session_state[key]),
    )
    live.note_menu(key, "" if chosen is None else titles[chosen])


def tabs(parts: Mapping[str, str]) -> str:
    """For a page in several parts, given as `{key: title}`. Returns the link's `part`."""
    chosen = live.current_link().choice("part", parts, next(iter(parts)))
    st.session_state["tabs"] = chosen
    st.segmented_control(
        "Parts of this page",
        list(parts),
        key="tabs",
        required=True,
        format_func=parts.__getitem__,
        label_visibility="collapsed",
        on_change=lambda: live.go({"part": st.session_state["tabs"]}),
    )
    live.note_menu("tabs", parts[chosen])
    return chosen


def download(
    label: str, file_name: str, make: Callable[P, bytes], *args: P.args, **kwargs: P.kwargs
) -> None:
    """The file is made, as `make(*args)`, only when the button is pressed."""
    content = partial(make, *args, **kwargs)
    st.download_button(label, content, file_name, key=f"download-{file_name}", on_click="ignore")
