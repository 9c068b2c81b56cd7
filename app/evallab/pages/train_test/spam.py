"""A spam filter's accuracy on the messages that it learned from, and on new messages."""

from functools import cache
from math import log10

from evallab.core.data.reference import spam_runs
from evallab.host.elements import current_link, lead, link_to, note, show, try_this
from evallab.pages.train_test.data import baseline, setting
from evallab.pages.train_test.figures import gap_figure
from evallab.pages.train_test.prompts import spam_prompts
from evallab.widgets.chart.frame import log_axis
from evallab.widgets.core.payload import Bulk, Widget

_FLOOR = 0.85


@cache
def _bulk() -> Bulk:
    runs = spam_runs().runs
    x = log_axis("Training messages (logarithmic scale)", {size: str(size) for size in runs})
    first = next(iter(runs.values()))
    return Bulk(
        {
            "sizes": list(runs),
            "averages": {size: setting(splits)["average"] for size, splits in runs.items()},
            "splits": len(first),
            "tested": first[0].test.denominator,
            "figure": gap_figure(x, {log10(size): each for size, each in runs.items()}, _FLOOR),
        }
    )


def show_spam() -> None:
    table = spam_runs()
    messages = int(current_link().choice("messages", [*map(str, table.runs)], "50"))
    lead(table.story)
    show(Widget("pages/train_test/spam", {"messages": messages}, _bulk()))
    note(
        "The filter is ",
        link_to("bayes", "Naive Bayes"),
        ". It counts the words in its training messages, and it ignores all other words. "
        "A split is one random choice of the training messages and the test messages.",
    )
    note(baseline("spam"))
    try_this(*spam_prompts())
    note(table.credit)
