"""Where a score comes from: Naive Bayes, word by word."""

from evallab.core.data.bundled import bundled_datasets
from evallab.host.elements import choices, current_link, heading, lead, note, show, try_this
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
        changes=lambda other: {"model": other, "text": None, "word": None},
    )
lead("This spam filter uses Naive Bayes. It counted words in spam and in genuine (normal) mail.")

start = {
    "text": link.parsed("text", str, model(key).examples[0]),
    "word": link.parsed("word", str, ""),
    "add": link.choice("add", ("0", "1"), "1"),
    "t": link.number("t", 0.5),
}
show(Widget("pages/bayes/bayes", start, model_bulk(key)))

try_this(*prompts())

if key == "real":
    note(
        f"The filter knows {len(model(key).classifier.counts)} common English words, and no "
        "numbers or personal names. The examples and the messages on the line were written for "
        "evallab. The words were counted in the ",
        bundled_datasets()["spam"].credit,
    )
else:
    note("The filter knows four words: win, prize, lunch and today. Their counts are invented.")
