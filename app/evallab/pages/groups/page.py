"""One threshold, and each group's matrix and rates."""

from evallab.core.display.notation import decimal
from evallab.host.elements import (
    current_link,
    heading,
    html,
    lead,
    menu,
    metric_value,
    note,
    part,
    prose,
    section,
    show,
    tag,
    try_this,
    waits,
)
from evallab.host.elements.tables import table_markup
from evallab.pages.groups.frames import groupings, split_of, with_rates_of
from evallab.pages.groups.prompts import prompts
from evallab.pages.groups.text import CREDIT_LEAD, CREDIT_LIMIT, LIMITS
from evallab.pages.shared.dataset_picker import DatasetPicker, system_menu
from evallab.widgets.core.payload import Widget

link = current_link()
picker = DatasetPicker(
    "credit-default", lambda each: each.scored and groupings(each), simulated=False
)
dataset = picker.chosen
is_credit = dataset.key == "credit-default"
names = list(groupings(dataset))
by = link.choice("by", names, names[0])

with heading():
    if len(picker.titles) > 1:
        picker.menu(resets=("system", "by", "t"))
    menu("Split by", "by", names, by)
    system = system_menu(dataset, resets=() if is_credit else ("t",))
lead(CREDIT_LEAD if is_credit else dataset.story)

why = dataset.why_not_independent
split = split_of(system, groupings(dataset)[by], not why)
threshold = link.number("t", system.threshold)
classes = {"positive": system.positive, "negative": dataset.negative_name(system.positive)}
start = {"classes": classes, "frame": split.frame(threshold), "noIntervals": why and why.reason}
show(Widget("pages/groups/groups", start, split.bulk))

try_this(*prompts())

link.choice("at", ["equal"], "")
with (
    section(
        "Could all the rates be equal?",
        "Imagine that every group had exactly the same recall and the same false positive rate. "
        "Precision would still depend on each group's base rate. So if the base rates differ, the "
        "three rates cannot all be equal. This is true for any system that has both hits and "
        "false alarms.",
        at="equal",
    ),
    waits("t"),
    part("equal"),
):
    whole = system.at(threshold)
    heads = ("Imagined group", "Base rate", "Recall", "FPR", "Precision")
    keys = ("prevalence", "recall", "fpr", "precision")
    rows = []
    for name, own in split.at(threshold).items():
        supposed = with_rates_of(whole, own)
        rows.append((name, *(metric_value(key, decimal(supposed.rate(key))) for key in keys)))
    label = "If every group had the overall recall and false positive rate"
    html(table_markup(label, heads, rows), style="supposed")

with prose(), section("What this does not show"):
    limits = (*LIMITS, CREDIT_LIMIT) if is_credit else LIMITS
    parts = (tag("div", tag("h3", title), tag("p", text, class_="lead")) for title, text in limits)
    html(*parts, style="columns")
note(dataset.credit)
