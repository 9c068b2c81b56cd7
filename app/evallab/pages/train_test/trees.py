"""Trees of growing depth, scored on training, validation and test items, and fold by fold."""

from evallab.core.data.reference import TrainTestRuns
from evallab.host.elements import current_link, lead, note, section, show, try_this
from evallab.pages.train_test.choosing import PARTS, choosing_bulk, sizes_of
from evallab.pages.train_test.data import baseline, runs_bulk
from evallab.pages.train_test.folds import fold_counts, folds_bulk
from evallab.pages.train_test.prompts import later_prompts, prompts
from evallab.widgets.core.payload import Widget


def show_trees(table: TrainTestRuns) -> None:
    link = current_link()
    depth = int(link.choice("depth", [*map(str, table.depths)], "8"))
    size = int(link.choice("size", [*map(str, table.test_sizes)], "200"))
    splits = len(table.runs[depth, size])
    choice = {"depth": depth, "size": size, "split": link.integer("split", 1, 1, splits)}
    link.choice("at", ["splits", "validation", "choose", "folds"], "")

    lead(table.story)
    show(Widget("pages/train_test/train-test", choice, runs_bulk(table)))
    note(
        "The depth of a tree is the number of questions that it may ask about an item. A deep "
        "tree also learns details that are in its training items only by chance. This is "
        "overfitting. You see it as a gap between training accuracy and test accuracy. "
        "A split is one random choice of the training items and the test items."
    )
    note(baseline(table.key))
    try_this(*prompts())

    with section(
        "How do you choose the depth?",
        "Train a tree of each depth, and keep the best tree. But on which items do you compare "
        "them? Use a third part, the validation data. Then you use the test items only once.",
        at="validation",
    ):
        choosing = {
            "choose": link.choice("choose", PARTS, "validation"),
            "choose_size": int(link.choice("choose_size", [*map(str, sizes_of(table.key))], "50")),
            "choose_split": link.integer("choose_split", 1, 1, splits),
        }
        show(Widget("pages/train_test/choosing", choosing, choosing_bulk(table.key)))

    with section(
        "Test every item once",
        "With few items, the result on one small test set depends on luck. Cross-validation "
        "shuffles the items and divides them into k parts, called folds. In each round, one fold "
        "is the test data. A new tree learns from the other folds.",
        at="folds",
    ):
        k = int(link.choice("k", [*map(str, fold_counts(table.key))], "5"))
        stepping = {
            "k": k,
            "fold": link.integer("fold", 1, 1, k),
            "fold_depth": int(link.choice("fold_depth", [*map(str, table.depths)], "8")),
        }
        show(Widget("pages/train_test/folds", stepping, folds_bulk(table.key)))
        note(baseline(table.key))

    try_this(*later_prompts())
    note(table.credit)
