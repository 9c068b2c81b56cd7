"""Several systems on one ROC and one precision-recall plot, and what AUC counts."""

from evallab.core.link import finite_number
from evallab.host.elements import (
    block,
    current_link,
    download_button,
    heading,
    html,
    lead,
    link_to,
    note,
    section,
    show,
    tag,
    try_this,
)
from evallab.host.elements.luck import LUCK_PARAMETERS
from evallab.pages.compare.areas import show_areas
from evallab.pages.compare.batches import batch_in_view
from evallab.pages.compare.labels import show_label_scores, show_label_test
from evallab.pages.compare.paired_auc import show_paired_test
from evallab.pages.compare.prompts import CROSSING, RARE, prompts
from evallab.pages.compare.requests import DEFAULT_DATA, curves_widget
from evallab.pages.shared.dataset_picker import (
    DatasetPicker,
    show_following,
    simulation_sliders,
    waits_for_simulation,
)
from evallab.widgets.pairs.data import EXAMPLES, MOST_SCORES, pairs

OF_A_DATASET = ("from", "labels_from", "show", "a", "b", "system", "versus", "at")
CASES = {
    "Curves that cross": CROSSING,
    "A rare class": RARE,
    "Too few items": {"data": "inbox"},
    "Labels, not scores": {"data": "reviews"},
}


def read_scores(text: str) -> list[float]:
    scores = text.split(",")
    if len(scores) > MOST_SCORES:
        raise ValueError(f"it must be up to {MOST_SCORES} scores, with commas")
    return [finite_number(score, 0, 1) for score in scores]


link = current_link()
picker = DatasetPicker(DEFAULT_DATA, lambda each: each.scored or len(each.labelling) > 1)
with heading():
    dataset = picker.menu(resets=(*OF_A_DATASET, *LUCK_PARAMETERS))
lead(dataset.story)
simulation_sliders(dataset)

pair = None
if dataset.scored:
    batch = batch_in_view(link, "from", "Systems", len(dataset.scored), ["show"])
    with block("comparison"):
        show_following(dataset, curves_widget(link, dataset, batch))
        with waits_for_simulation(dataset), block():
            show_areas(dataset, [dataset.scored[at] for at in batch])
            pair = show_paired_test(link, dataset)
            html(download_button("Download the comparison (CSV)", "compare/table"), style="prose")
if dataset.labelling:
    show_label_scores(link, dataset)
cases = (link_to("compare", name, style="button", query=case) for name, case in CASES.items())
html(tag("span", "Examples", class_="field"), *cases, style="row")
show_label_test(link, dataset, pair)
note(dataset.credit)

try_this(*prompts())

link.choice("at", ["luck", "resample", "pairs"], "")
with section(
    "What does AUC count?",
    "Make a pair of every positive item with every negative item. A pair is in the correct order "
    "if the positive item has the higher score. A tie counts as half. The share of pairs in the "
    "correct order is the area under the ROC curve. Drag a score to see this.",
    at="pairs",
):
    usual = EXAMPLES["Example"]
    show(pairs({side: link.parsed(side, read_scores, usual[side]) for side in usual}))
