"""Every term defined, which metric suits which problem, and the four ways to evaluate."""

from evallab.host.elements import (
    caption,
    current_link,
    field,
    heading,
    html,
    link_to,
    section,
    try_this,
)
from evallab.host.elements.tables import table_markup
from evallab.pages.glossary.cases import PROBLEMS, SITUATIONS, WAYS
from evallab.pages.glossary.prompts import prompts
from evallab.pages.glossary.quiz import show_quiz
from evallab.pages.glossary.results import look_up

SECTIONS = {"problems": "Which metric?", "ways": "Four ways to evaluate"}
_LONGEST_SEARCH = 80


def _read_search(text: str) -> str:
    if len(text) > _LONGEST_SEARCH:
        raise ValueError(f"a search has at most {_LONGEST_SEARCH} characters")
    return text


link = current_link()
link.choice("at", SECTIONS, "")
search = link.parsed("q", _read_search, "")
with heading():
    hint = "a term, in English or German"
    field("Look up", "q", resets=["at"], type="search", maxlength=_LONGEST_SEARCH, placeholder=hint)
    jumps = (
        link_to("glossary", title, query={**link.query, "at": at}, style="button quiet")
        for at, title in SECTIONS.items()
    )
    html(*jumps, style="row fits")
caption(
    "Each term in plain words, and each metric with its formula and the case in which it will "
    "fool you."
)
html(*look_up(search, link.notation), style="terms")

try_this(*prompts())

with section(
    "Which metric for which problem?",
    "We evaluate to learn whether a system is fit for its job, so the job chooses the metric. "
    "Pick a problem, then the metric that you would watch first.",
    at="problems",
):
    show_quiz(PROBLEMS, "problem", "metric")

with section(
    "Four ways to evaluate",
    "A metric on reference data is only one of them. Pick a situation, then the way that you "
    "would use.",
    at="ways",
):
    show_quiz(SITUATIONS, "situation", "way")
    heads = ["Way", "What happens", "Cost", "Bias", "Repeatable?"]
    html(table_markup("The four ways compared", heads, WAYS.values()), style="ways")
