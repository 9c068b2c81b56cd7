"""Trees of growing depth, scored on training, validation and test items, and fold by fold."""

from evallab.core.data.reference import train_test_runs
from evallab.host.elements import current_link, heading, lead, menu, note, section, show, try_this
from evallab.pages.train_test.choosing import PARTS, choosing_bulk, sizes_of
from evallab.pages.train_test.data import baseline, runs_bulk
from evallab.pages.train_test.folds import fold_counts, folds_bulk
from evallab.pages.train_test.prompts import later_prompts, prompts
from evallab.widgets.core.payload import Widget

link = current_link()
offered = train_test_runs()
table = offered[link.choice("data", offered, "credit-default")]
depth = int(link.choice("depth", [*map(str, table.depths)], "8"))
size = int(link.choice("size", [*map(str, table.test_sizes)], "200"))
split = link.integer("split", 1, 1, len(table.runs[depth, size]))
link.choice("at", ["splits", "validation", "folds"], "")

with heading():
    menu(
        "Data", "data", {key: each.title for key, each in offered.items()}, table.key, resets=["at"]
    )
lead(table.story)
choice = {"depth": depth, "size": size, "split": split}
show(Widget("pages/train_test/train-test", choice, runs_bulk(table)))
note(baseline(table.key))
note(
    "A tree's depth is how many questions it may ask about an item. The deeper it is, the more "
    "closely it can fit its training items, accidents and all. Fitting those accidents is "
    "overfitting, and it shows as a gap between training and test accuracy."
)

try_this(*prompts())

with section(
    "Who chooses the depth?",
    "Grow a tree of every depth, and keep the one that does best. But best on which items? A third "
    "part, the validation data, can make that choice, so that the test items are used only once.",
    at="validation",
):
    choosing = {
        "choose": link.choice("choose", PARTS, "validation"),
        "choose_size": int(link.choice("choose_size", [*map(str, sizes_of(table.key))], "50")),
        "choose_split": link.integer("choose_split", 1, 1, len(table.runs[depth, size])),
    }
    show(Widget("pages/train_test/choosing", choosing, choosing_bulk(table.key)))

with section(
    "Test every item once",
    "When items are scarce, one small test set is a lottery. Cross-validation shuffles them and "
    "cuts them into k folds. Each fold is tested in turn, by a tree that learnt from the others.",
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
