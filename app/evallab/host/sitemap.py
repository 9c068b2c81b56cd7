"""The menu: our pages in teaching order, then a lecturer's own."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from evallab.core import hosting

# Any other page is a folder in pages/.
_FOLDERS = {
    "learn": "course",
    "worksheets": "worksheets/page",
    "your-data": "your_data",
    "teach": "teach",
}


class Page(NamedTuple):
    route: str
    group: str
    title: str
    question: str
    own_script: Path | None = None

    @property
    def name(self) -> str:
        return self.route or "start"

    @property
    def script(self) -> Path:
        folder = _FOLDERS.get(self.name) or f"pages/{self.name.replace('-', '_')}"
        return self.own_script or Path(__file__).parents[1] / folder / "page.py"


# In the course's order. The header has these groups together, under Topics.
TOPICS = (
    _OUTCOMES := "Outcomes and accuracy",
    _PRECISION := "Precision, recall and F1",
    _THRESHOLDS := "Thresholds and ROC",
    _RARE := "Rare classes and costs",
    _CLASSES := "More than two classes",
    _FAIRNESS := "Testing fairly",
)

PAGES = (
    Page("", "", "Start", "How good is a classifier?"),
    Page("learn", "Learn", "Learn", "Are you new to this? Start here."),
    Page(
        "matrix", _OUTCOMES, "Confusion matrix", "What do four counts tell us about a classifier?"
    ),
    Page("baselines", _OUTCOMES, "Baselines", "Is the classifier better than guessing?"),
    Page("search", _PRECISION, "Precision and recall", "Did the search find the right photos?"),
    Page("probability", _PRECISION, "Probability", "How do we get a probability by counting?"),
    Page("f-scores", _PRECISION, "F1 and Fβ", "Can one number combine precision and recall?"),
    Page("bayes", _THRESHOLDS, "Naive Bayes", "Where does a score come from?"),
    Page("threshold", _THRESHOLDS, "Threshold", "Which threshold is best?"),
    Page("compare", _THRESHOLDS, "Compare systems", "Which system is better? Could it be luck?"),
    Page("base-rates", _RARE, "Base rates", "Can you trust a positive result?"),
    Page("costs", _RARE, "Costs", "Which error costs more?"),
    Page("classes", _CLASSES, "Many classes", "What changes with more than two classes?"),
    Page("train-test", _FAIRNESS, "Train and test", "Why not test on the training data?"),
    Page("calibration", _FAIRNESS, "Calibration", "Does a score of 0.8 mean 80%?"),
    Page("groups", _FAIRNESS, "Results by group", "Does it work equally well for everyone?"),
    Page("worksheets", "Practise", "Worksheets", "Can you calculate it yourself?"),
    Page("your-data", "Practise", "Your data", "How good is your own model?"),
    Page("glossary", "Practise", "Glossary", "What does each term mean?"),
    Page("teach", "Teach", "Teach", "What do you need for class?"),
)
ROUTES = tuple(page.route for page in PAGES)

# Addresses that the server answers itself.
_RESERVED = ("start", "lab", "static", "media", "component", "app", "auth", "vote")


class OwnPages(NamedTuple):
    pages: tuple[Page, ...]
    # Why a script is left out, by its file's name.
    problems: dict[str, str]


def _own_page(script: Path, taken: set[str]) -> Page:
    """`2_Odds_ratio.py` is "Odds ratio" at /odds-ratio, with its docstring as small print."""
    title = re.sub(r"^\d+[_ -]+", "", script.stem).replace("_", " ").strip()
    route = "-".join(re.findall(r"[a-z0-9]+", title.lower()))
    if not route:
        raise ValueError(
            "its name needs a letter from a to z or a digit, because it becomes the address"
        )
    if route in taken:
        raise ValueError(f"the address /{route} is taken, so give the file another name")
    summary = ast.get_docstring(ast.parse(script.read_bytes(), script.name)) or ""
    return Page(route, "More", title[0].upper() + title[1:], summary.partition("\n")[0], script)


def read_own_pages(folder: Path) -> OwnPages:
    pages: list[Page] = []
    problems = {}
    for script in sorted(folder.glob("[!_.]*.py")):
        try:
            pages.append(_own_page(script, {*ROUTES, *_RESERVED, *(page.route for page in pages)}))
        except (OSError, SyntaxError, ValueError) as cause:
            problems[script.name] = str(cause)
    return OwnPages(tuple(pages), problems)


@cache
def own_pages() -> OwnPages:
    """The scripts of `--pages`, listed once."""
    folder = hosting.folder(hosting.PAGES_VARIABLE)
    return read_own_pages(folder) if folder else OwnPages((), {})


@cache
def all_pages() -> dict[str, Page]:
    return {page.route: page for page in (*PAGES, *own_pages().pages)}
