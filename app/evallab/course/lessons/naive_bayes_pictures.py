"""The pictures of the lesson on probability and Naive Bayes."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from markupsafe import Markup

from evalcore import Ratio
from evallab.core.markup import fraction, tag
from evallab.core.naive_bayes import FOUR_WORDS, NaiveBayes, Pair
from evallab.course.drawings.messages import KEY, card, drawn, trays
from evallab.course.drawings.numbers import bars, caption, equation, metric
from evallab.course.drawings.things import thing, things
from evallab.course.example import COUNTS, MESSAGES, THRESHOLD, Message
from evallab.course.pictures import Picture, buttons, next_button, pick, sequence, slide
from evallab.course.prose import number

UNSMOOTHED = replace(FOUR_WORDS, add_one=False)
MESSAGE = ("win", "today")
OTHER_MESSAGES = ("win prize", "prize lunch")
_TRIES = (5, 10, 20, 100, 1000, 10_000)
_MOST_DRAWN = 20


def _written(ratio: Ratio) -> str:
    return f"{ratio.numerator}/{ratio.denominator}"


def _asking(question: str, answer: Ratio, wrong: Sequence[str], hint: str) -> Markup:
    hints = {**dict.fromkeys(wrong, hint), _written(answer): None}
    return caption(tag("b", question)) + buttons(dict(sorted(hints.items())))


def _worked(name: str, ratio: Ratio) -> Markup:
    return equation(name, fraction(ratio.numerator, ratio.denominator), result=number(ratio))


def counting() -> Picture:
    def cases(title: str, names: Sequence[object]) -> Markup:
        return trays({title: [tag("span", name, class_="case") for name in names]})

    messages = trays({f"You pick one of {COUNTS.n} messages": map(drawn, MESSAGES)}) + KEY
    return sequence(
        cases("You throw a fair coin with two sides", ("heads", "tails"))
        + _asking("How likely is “heads”?", Ratio(1, 2), ["1/1", "1/3"], "It is one of two sides."),
        cases("You throw a fair die with six sides", range(1, 7))
        + _asking("How likely is a 5?", Ratio(1, 6), ["1/5", "5/6"], "It is one of six sides."),
        messages
        + _asking(
            "How likely is spam?",
            Ratio(COUNTS.positives, COUNTS.n),
            ["1/2", f"{COUNTS.positives}/{COUNTS.negatives}"],
            "Count the spam messages. Divide by the number of all messages.",
        ),
        messages + _worked("P(spam)", Ratio(COUNTS.positives, COUNTS.n)),
    )


def sampling() -> Picture:
    picks = random.Random(7)
    picked = [MESSAGES[int(picks.random() * len(MESSAGES))] for _ in range(_TRIES[-1])]

    def drawing(tries: int) -> Markup:
        spam = sum(message.is_spam for message in picked[:tries])
        shown = picked[:tries][-_MOST_DRAWN:]
        values = {f"Spam in {spam:,} of {tries:,} tries": Ratio(spam, tries)}
        return trays({f"The last {len(shown)} tries": [thing(m.true_class) for m in shown]}) + bars(
            {**values, "P(spam)": COUNTS.prevalence}, strong=(*values,)
        )

    return slide("Tries", _TRIES, drawing, write="{:,}".format)


def conditions() -> Picture:
    def drawing(
        name: str, given: Callable[[Message], bool], asked: Callable[[Message], bool]
    ) -> Markup:
        counted = [message for message in MESSAGES if given(message)]
        groups = {
            "We count these": counted,
            "We leave these out": [m for m in MESSAGES if not given(m)],
        }
        share = Ratio(sum(map(asked, counted)), len(counted))
        heaps = {title: [drawn(m, m.cell()) for m in some] for title, some in groups.items()}
        return trays(heaps) + KEY + caption("A filled drawing is flagged.") + _worked(name, share)

    def is_flagged(message: Message) -> bool:
        return message.score >= THRESHOLD

    return pick(
        {
            "No condition": drawing("P(spam)", lambda _: True, lambda m: m.is_spam),
            "Given flagged": drawing("P(spam | flagged)", is_flagged, lambda m: m.is_spam),
            "Given spam": drawing("P(flagged | spam)", lambda m: m.is_spam, is_flagged),
        }
    )


def _word_table(model: NaiveBayes) -> Markup:
    def row(name: str, *values: object) -> Markup:
        return tag("tr", tag("th", name, " "), *(tag("td", value, " ") for value in values))

    heads = (
        tag("th", things(name, count), tag("br"), f"{count} {name} messages ")
        for name, count in model.messages._asdict().items()
    )
    rows = [
        row(word, *(f"{n} + 1 = {n + 1}" if model.add_one else n for n in counts))
        for word, counts in model.counts.items()
    ]
    sums = (tag("b", each.denominator) for each in model.probability(MESSAGE[0]))
    return tag("table", tag("tr", tag("td"), *heads), *rows, row("All words", *sums))


def counting_words() -> Picture:
    table, win = _word_table(UNSMOOTHED), UNSMOOTHED.probability("win")
    by_messages = "Divide the number of spam messages by the number of all messages."
    by_words = "Look only at the column for {}. Divide the count of “win” by all words there."
    return sequence(
        table + _asking("What is P(spam)?", UNSMOOTHED.prior.spam, ["1/2", "2/3"], by_messages),
        table
        + _asking("What is P(win | spam)?", win.spam, ["3/15", "3/4"], by_words.format("spam")),
        table
        + _asking(
            "What is P(win | genuine)?", win.genuine, ["1/3", "1/4"], by_words.format("genuine")
        ),
        table + _worked("P(win | spam)", win.spam) + _worked("P(win | genuine)", win.genuine),
    )


def adding_one() -> Picture:
    before, after = (
        _word_table(model) + _worked("P(lunch | spam)", model.probability("lunch").spam)
        for model in (UNSMOOTHED, FOUR_WORDS)
    )
    return sequence(before + next_button("Add one"), after)


def _products(words: Sequence[str]) -> Markup:
    factors = [FOUR_WORDS.prior, *map(FOUR_WORDS.probability, words)]

    def line(side: int, name: str) -> Markup:
        fractions = (fraction(each[side].numerator, each[side].denominator) for each in factors)
        product = number(FOUR_WORDS.products(words)[side], 5)
        return equation(
            thing(name) + f" Product for {name}", Markup(" · ").join(fractions), result=product
        )

    return Markup().join(line(*each) for each in enumerate(Pair._fields))


def multiplying() -> Picture:
    def frame(read: int) -> Markup:
        said = caption(" · ".join(["The prior", *(f"“{word}”" for word in MESSAGE[:read])]))
        more = next_button(f"Multiply for “{MESSAGE[read]}”") if read < len(MESSAGE) else ""
        return _word_table(FOUR_WORDS) + said + _products(MESSAGE[:read]) + more

    return sequence(*map(frame, range(len(MESSAGE) + 1)))


def _scored(words: Sequence[str]) -> Markup:
    # Five places are enough for the division by hand to give the three that are shown.
    spam, genuine = (number(each, 5) for each in FOUR_WORDS.products(words))
    score = metric("score", FOUR_WORDS.score(words))
    return equation("Score", fraction(spam, f"{spam} + {genuine}"), result=score)


def _working(words: Sequence[str]) -> Markup:
    return card("The message", " ".join(words), picture=thing("unread")) + _products(words)


def dividing() -> Picture:
    hints = {
        "spam / genuine": "Divide by the sum of both products.",
        "spam / (spam + genuine)": None,
    }
    return sequence(_working(MESSAGE) + buttons(hints), _working(MESSAGE) + _scored(MESSAGE))


def other_messages() -> Picture:
    texts = (" ".join(MESSAGE), *OTHER_MESSAGES)
    return pick({text: _working(text.split()) + _scored(text.split()) for text in texts})
