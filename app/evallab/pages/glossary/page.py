"""Every term defined, which metric suits which problem, and the four ways to evaluate."""

from evallab.host.elements import (
    block,
    current_link,
    field,
    heading,
    html,
    lead,
    link_to,
    part,
    section,
    try_this,
)
from evallab.host.elements.tables import table_markup
from evallab.pages.glossary.cases import PROBLEMS, SITUATIONS, WAYS
from evallab.pages.glossary.prompts import prompts
from evallab.pages.glossary.quiz import show_answers, show_case
from evallab.pages.glossary.results import look_up

SECTIONS = {"problems": "Which metric?", "ways": "Four ways to evaluate"}
_LONGEST_SEARCH = 80


def _read_search(text: str) -> str:
    if len(text) > _LONGEST_SEARCH:
        raise ValueError(f"a search can have at most {_LONGEST_SEARCH} characters")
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
lead("Each term in plain words. Each metric has its formula, an example and a warning.")
html(*look_up(search, link.notation), style="terms")

try_this(*prompts())

with (
    section(
        "Which metric for which problem?",
        "We evaluate a system to learn if it is good enough for its job. So the best metric "
        "depends on the job. Pick a problem. Then pick the metric that you would check first.",
        at="problems",
    ),
    block("tinted-problems"),
):
    with part("problems"):
        case = show_case(PROBLEMS, "problem", "metric")
    with part("metrics"):
        show_answers(PROBLEMS, case, "metric")

with section(
    "Four ways to evaluate",
    "A metric on reference data is only one way to evaluate a system. Pick a situation. Then "
    "pick the way that you would use.",
    at="ways",
):
    with block("tinted-ways"), part("ways"):
        show_answers(SITUATIONS, show_case(SITUATIONS, "situation", "way"), "way")
    with part("comparison"):
        heads = ["Way", "What happens", "Cost", "Bias", "Can you repeat it?"]
        html(table_markup("The four ways compared", heads, WAYS.values()), style="ways")
