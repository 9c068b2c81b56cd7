"""Try this: prompts, each with a link that sets it up and a folded answer."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from evallab.core.markup import tag
from evallab.host.run import current_run


class Prompt(NamedTuple):
    """The texts are plain, or made by `tag`. `link` is a route and query, as "matrix?tp=7"."""

    question: str
    link: str
    answer: str


def _item(prompt: Prompt) -> Markup:
    # By this name shell/prompts.js keeps the prompt in sight while its link is followed.
    name = f"{crc32(prompt.question.encode()):x}"
    link = f"./{prompt.link}{'&' if '?' in prompt.link else '?'}try={name}"
    return tag(
        "li",
        tag("p", prompt.question),
        tag("a", "Set it up", href=link, class_="button set-up"),
        tag("details", tag("summary", "Answer"), tag("p", prompt.answer)),
        data_prompt=name,
    )


@lru_cache(maxsize=64)
def _block(prompts: tuple[Prompt, ...]) -> Markup:
    items = tag("ol", *map(_item, prompts))
    return tag("div", tag("h2", "Try this"), items, class_="lab prose try-this")


def try_this(*prompts: Prompt | str) -> None:
    """Two or three prompts. A string is a prompt in Markdown, with no link or answer."""
    answered = tuple(prompt for prompt in prompts if isinstance(prompt, Prompt))
    if not answered:
        # Imported late, since the static site has no Streamlit.
        import streamlit as st

        numbered = "".join(f"\n1. {prompt}" for prompt in prompts)
        st.container(key="try-this").markdown(f"## Try this{numbered}")
    elif len(answered) == len(prompts):
        current_run().html(_block(answered))
    else:
        raise TypeError("try_this takes either Prompts or strings, not some of each.")
