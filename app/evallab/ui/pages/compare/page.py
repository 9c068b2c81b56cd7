"""Several systems on one ROC and one precision-recall plot, and what AUC counts."""

import streamlit as st

from evallab.ui.dataset_picker import (
    SIMULATED,
    DatasetPicker,
    data_download,
    following_sliders,
    simulation_sliders,
    waits_for_simulation,
)
from evallab.ui.elements import (
    current_link,
    downloads,
    heading,
    html,
    lead,
    link_to,
    note,
    section,
    show,
    try_this,
)
from evallab.ui.elements.luck import LUCK_PARAMETERS
from evallab.ui.link import finite_number, whole_number
from evallab.ui.pages.compare.areas import show_areas
from evallab.ui.pages.compare.batches import batch_in_view
from evallab.ui.pages.compare.downloads import table_csv
from evallab.ui.pages.compare.labels import show_label_scores, show_label_test
from evallab.ui.pages.compare.luck import show_paired_test
from evallab.ui.pages.compare.prompts import CROSSING, RARE, prompts
from evallab.widgets.compare.data import RECALL_STOPS, comparison
from evallab.widgets.pairs.data import EXAMPLES, MOST_SCORES, pairs

OF_A_DATASET = ("from", "labels_from", "show", "a", "b", "system", "versus", "at")
CASES = {
    "Curves that cross": CROSSING,
    "A rare class": RARE,
    "Too few items to tell": {"data": "inbox"},
    "Labels, not scores": {"data": "reviews"},
}


def read_positions(text: str) -> list[int] | None:
    most = len(batch)
    return sorted({whole_number(each, 1, most) - 1 for each in text.split(",") if text})


def read_scores(text: str) -> list[float]:
    scores = text.split(",")
    if len(scores) > MOST_SCORES:
        raise ValueError(f"it must be up to {MOST_SCORES} scores, with commas")
    return [finite_number(score, 0, 1) for score in scores]


link = current_link()
picker = DatasetPicker("credit-default", lambda each: each.scored or len(each.labelling) > 1)
with heading():
    dataset = picker.menu(resets=(*OF_A_DATASET, *LUCK_PARAMETERS))
lead(dataset.story)
simulation_sliders(dataset)
if dataset.key != SIMULATED:
    cases = (link_to("compare", name, style="button", query=case) for name, case in CASES.items())
    html(*cases, style="row")

stop = round(link.number("recall", 0.5, 1 / RECALL_STOPS, 1) * RECALL_STOPS)
pair = None
if dataset.scored:
    batch = batch_in_view(link, "from", "Systems", len(dataset.scored), ["show"])
    drawn = link.parsed("show", read_positions, None)
    with st.container(key="comparison"):
        show(following_sliders(dataset, comparison(dataset, among=batch, drawn=drawn, stop=stop)))
        with waits_for_simulation(dataset), st.container():
            show_areas(dataset, [dataset.scored[at] for at in batch])
            pair = show_paired_test(link, dataset)
            with downloads():
                label = "Download the comparison (CSV)"
                data_download(label, "comparison.csv", table_csv, dataset, stop, pair)
if dataset.labelling:
    show_label_scores(link, dataset)
show_label_test(link, dataset, pair)
note(dataset.credit)

try_this(*prompts())

link.choice("at", ["luck", "resample", "pairs"], "")
with section(
    "What does AUC count?",
    "Pair every positive item with every negative one. A pair is ranked rightly if the positive "
    "has the higher score, and a tie counts half. Drag a score: the share of the pairs that are "
    "ranked rightly is the area under the ROC curve.",
    at="pairs",
):
    usual = EXAMPLES["Example"]
    show(pairs({side: link.parsed(side, read_scores, usual[side]) for side in usual}))
