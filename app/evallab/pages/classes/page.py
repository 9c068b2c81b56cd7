"""More than two classes: typed as lists, edited as a matrix, or taken from a dataset."""

import streamlit as st

from evallab.core.data.system_pair import SystemPair
from evallab.core.display.notation import TRUTH_ROWS
from evallab.core.display.significance import in_words
from evallab.core.display.working import taught_formula
from evallab.host.elements import (
    choices,
    current_link,
    heading,
    html,
    lead,
    link_to,
    menu,
    note,
    row,
    section,
    show,
    tag,
    try_this,
    waits,
)
from evallab.host.elements.luck import WHAT_COUNTS, show_luck
from evallab.host.elements.matrix_intake import matrix_intake
from evallab.pages.classes import sources
from evallab.pages.classes.averages import show_averages
from evallab.pages.classes.examples import EXAMPLES
from evallab.pages.classes.items import show_dataset_items, show_typed_items
from evallab.pages.classes.linked_matrix import MOST_EDITED
from evallab.pages.classes.matrices import matrices, picked_class
from evallab.pages.classes.prompts import prompts
from evallab.pages.classes.results import Results
from evallab.pages.classes.typed_lists import LIST_TITLES
from evallab.pages.shared.dataset_picker import DatasetPicker
from evallab.widgets.luck.system_pairs import system_pair_on
from evallab.widgets.pasted_matrix.data import pasted_matrix

PICK_A_CLASS = "Pick a class to compare it with all the others."


def show_caveat(pair: SystemPair) -> None:
    """Says beside the matrices whether the gap between their accuracies could be luck."""
    if pair.test.difference:
        headline = in_words(pair.test, "accuracy").headline
        answer = tag("b", headline, data_covers="mcnemar_p accuracy")
        why = link_to("classes", "See the test", query={**link.query, "at": "luck"})
        question = "The two accuracies differ. Is the gap real? "
        html(tag("p", question, answer, " ", why), style="caveat")


link = current_link()
source = sources.source_in(link)
picker = DatasetPicker("reviews", suits=lambda dataset: dataset.labelling, simulated=False)
dataset = picker.chosen if "data" in source else None
edited = sources.edited_matrix(link) if source.keys() & {"cells", "names"} else None

with heading():
    menu(
        "Data",
        "data",
        picker.titles if dataset else {"": "Choose a dataset", **picker.titles},
        dataset.key if dataset else "",
        changes=lambda key: sources.opening({"data": key} if key else {}),
    )
    labellers = sources.system_menus(link, dataset) if dataset else []
    matrix_intake(as_many=True)

with row():
    if dataset:
        lead(dataset.story)
    elif edited:
        can_edit = len(edited.matrix.classes) <= MOST_EDITED
        lead(can_edit and "You can change any count, or rename a class. ", PICK_A_CLASS)
    else:
        lead(
            "“Gold” lists the true class of each item. Type or paste your own lists. ", PICK_A_CLASS
        )
    choices(
        "Examples",
        "example",
        list(EXAMPLES),
        sources.example_in(source),
        labelled=False,
        changes=lambda title: sources.opening(EXAMPLES[title]),
        in_place=False,
    )

systems: list[Results | None]
pair: SystemPair | None = None
credit = ""
if dataset:
    classes, credit = list(dataset.classes), dataset.credit
    systems = [sources.results_on(dataset, system) for system in labellers]
    if len(labellers) == 2 and not dataset.project:
        pair = system_pair_on(dataset, *labellers)
elif edited:
    classes, systems = list(map(str, edited.matrix.classes)), [edited]
    if sources.has_triage_counts(edited):
        credit = (
            "E-mail triage: the counts are from Jurafsky & Martin, Speech and Language Processing."
        )
else:
    lists = sources.typed_lists(source)
    classes, systems, pair = lists.classes, lists.systems, lists.pair
    with st.container(key="lists"):
        show(lists.fields)
        with waits(*LIST_TITLES):
            show_typed_items(lists.labels)
            if lists.matrix:
                show(pasted_matrix(lists.matrix, as_many=True))

if pair and dataset:
    show_caveat(pair)
picked = picked_class(link, classes)
with waits(*LIST_TITLES):
    show(matrices(link, classes, systems, picked, edited=bool(edited)))
    # Above the matrices it would move them while the visitor types.
    if pair and not dataset:
        show_caveat(pair)

if scored := [system for system in systems if system]:
    with (
        section(
            "From every class to one number",
            "Each class has its own precision, recall and "
            f"F1 = {taught_formula('f1', TRUTH_ROWS)}. There are three ways to take the average "
            "of the classes. They can give very different results if some classes are much larger "
            "than others.",
            at="averages",
        ),
        waits(*sources.TYPED),
    ):
        show_averages(link, scored, picked)

if pair:
    with section("Is it luck?", WHAT_COUNTS, at="luck"), waits(*LIST_TITLES):
        show_luck(pair)

if dataset:
    show_dataset_items(link, dataset, labellers)
if credit:
    note(credit)

try_this(*prompts())
