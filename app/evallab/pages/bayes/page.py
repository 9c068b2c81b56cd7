"""Where a score comes from: Naive Bayes, word by word."""

from evallab.core.display.notation import decimal
from evallab.core.naive_bayes import FOUR_WORDS, words_of
from evallab.host.elements import current_link, field, heading, html, metric_value

text = current_link().parsed("text", str, "")
with heading():
    field("Message", "text")
html("Score: ", metric_value("score", decimal(FOUR_WORDS.score(words_of(text)))))
