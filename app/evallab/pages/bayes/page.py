"""Where a score comes from: Naive Bayes, word by word."""

from evallab.core.data.bundled import bundled_datasets
from evallab.host.elements import (
    choices,
    current_link,
    heading,
    html,
    lead,
    note,
    part,
    show,
    try_this,
)
from evallab.host.elements.tables import table_markup
from evallab.pages.bayes.models import TITLES, model, model_bulk
from evallab.pages.bayes.prompts import prompts
from evallab.widgets.core.payload import Widget

link = current_link()
key = link.choice("model", TITLES, "real")
with heading():
    choices(
        "The filter learned from",
        "model",
        TITLES,
        key,
        labelled=False,
        in_place=False,
        changes=lambda other: {"model": other, "word": None},
    )
classifier = model(key).classifier
lead(
    "This spam filter uses Naive Bayes. It counted words in spam and in genuine (normal) mail."
    if key == "real"
    else "This Naive Bayes filter knows only four words: win, prize, lunch and today."
)

start = {
    "text": link.parsed("text", str, model(key).examples[0]),
    "word": link.parsed("word", str, ""),
    "add": link.choice("add", ("0", "1"), "1"),
    "t": link.number("t", 0.5),
}
show(Widget("pages/bayes/bayes", start, model_bulk(key)))
if key == "four-words":
    heads = ("Counted in", "Messages", *classifier.counts, "All words")
    columns = (
        ("Spam", "Genuine"),
        classifier.messages,
        *classifier.counts.values(),
        classifier.totals,
    )
    with part("table"):
        html(table_markup("All counts", heads, zip(*columns, strict=True)), style="all-counts")

try_this(*prompts())

if key == "real":
    note(
        f"The filter knows {len(classifier.counts)} common words from English text messages, but "
        "no digits or personal names. The examples and the dots are messages written for evallab. "
        "The words were counted in the ",
        bundled_datasets()["spam"].credit,
    )
else:
    note("These counts and messages were invented, so that you can calculate the score by hand.")
