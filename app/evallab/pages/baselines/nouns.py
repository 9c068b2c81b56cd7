"""The noun rule's counts, with example sentences whose words fall into each cell."""

from evallab.core.data.reference import noun_rule
from evallab.widgets.core.payload import Widget

# Written for the project: the German, its English, and its nouns. As in the treebank, a name is
# not a noun, and words such as "anderen" are nouns when no other noun follows.
_SENTENCES = (
    (
        "Die anderen warten vor der Schule.",
        "The others wait outside the school.",
        ("anderen", "Schule"),
    ),
    (
        "Anna hört Musik aus den 1980ern.",
        "Anna listens to music from the 1980s.",
        ("Musik", "1980ern"),
    ),
    (
        "Heute kommen tausende in die Stadt.",
        "Today, thousands come to the city.",
        ("tausende", "Stadt"),
    ),
)
# By whether a word is a noun, and whether it is capitalised.
_CELLS = {(True, True): "tp", (False, True): "fp", (True, False): "fn", (False, False): "tn"}


def nouns() -> Widget:
    sentences = [
        {
            "words": [
                (word, _CELLS[word in true_nouns, word[0].isupper()])
                for word in german.removesuffix(".").split()
            ],
            "english": english,
        }
        for german, english, true_nouns in _SENTENCES
    ]
    data = {"counts": vars(noun_rule().counts), "sentences": sentences}
    return Widget("pages/baselines/nouns", data)
