"""From counting and conditional probability to the score of a Naive Bayes filter."""

from collections.abc import Iterator

from evallab.core.display.notation import Notation
from evallab.core.naive_bayes import FOUR_WORDS
from evallab.course.example import COUNTS
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.lessons import naive_bayes_pictures as pictures
from evallab.course.lessons.naive_bayes_pictures import MESSAGE, UNSMOOTHED
from evallab.course.prose import new, number, quotient


def _probability_steps() -> Iterator[Step]:
    yield Step(
        key="counting",
        title="Probability by counting",
        say=[
            "A <b>probability</b> is a number from 0 (never) to 1 (always). If all cases are "
            "equally likely, you can count. Divide the cases that you want by all the cases."
        ],
        task="Choose the probability.",
        picture=pictures.counting(),
        why=[
            f"We write P(spam) = {quotient(COUNTS.prevalence)}. When P has brackets after it, it "
            "means “the probability of”."
        ],
    )
    yield Step(
        key="sampling",
        title="Probability by trying",
        say=[
            "Often we cannot count all the cases. Then we try many times. Pick one of the "
            f"{COUNTS.n} messages at random, note its class, and put it back."
        ],
        guess=Guess(
            f"You do this {COUNTS.n} times. Will you always get spam exactly "
            f"{COUNTS.positives} times?",
            ["Yes", "No"],
            "No",
        ),
        task="Slide to try more often.",
        picture=pictures.sampling(),
        why=[
            "With only a few tries, the share of spam can be far from the probability. With many "
            f"tries, it comes close to {number(COUNTS.prevalence)}. This is called <b>sampling</b>."
        ],
    )
    yield Step(
        key="condition",
        title="A condition leaves fewer cases",
        say=[
            f"A message that the filter marked as spam is also called {new('flag', 'flagged')}. "
            "Suppose you know that a message is flagged. Then you count only the flagged messages.",
            f"This gives a {new('conditional_probability', 'conditional probability')}. We write "
            "P(spam | flagged). The condition comes after the sign |. Read it as “given”.",
        ],
        guess=Guess("Is P(spam | flagged) the same as P(flagged | spam)?", ["Yes", "No"], "No"),
        task="Try both conditions.",
        picture=pictures.conditions(),
        why=[
            f"P(spam | flagged) is {quotient(COUNTS.precision)}. This is the <b>precision</b>.",
            f"P(flagged | spam) is {quotient(COUNTS.recall)}. This is the <b>recall</b>. So the "
            "order is important.",
        ],
    )


def _steps(_: Notation) -> Iterator[Step]:
    yield from _probability_steps()
    prior, win = FOUR_WORDS.prior, UNSMOOTHED.probability("win")
    yield Step(
        key="words",
        title="A filter that counts words",
        say=[
            f"Now we build a small filter with the method {new('naive_bayes', 'Naive Bayes')}. It "
            f"learns from {sum(FOUR_WORDS.messages)} messages, and it knows only "
            f"{len(FOUR_WORDS.counts)} words. "
            "The table shows how often each word is in each class.",
            "P(spam) is the share of the <b>messages</b> that are spam. P(win | spam) is the share "
            "of the <b>words</b> in spam that are “win”.",
        ],
        task="Choose the probability.",
        picture=pictures.counting_words(),
        why=[
            f"P(spam) = {quotient(prior.spam)} is the {new('prior', 'prior')}. It is the "
            "probability of spam before we read the message.",
            f"P(win | spam) is {quotient(win.spam)}, but P(win | genuine) is only "
            f"{quotient(win.genuine)}. So the word “win” makes spam more likely.",
        ],
    )
    lunch = FOUR_WORDS.probability("lunch").spam
    yield Step(
        key="add-one",
        title="Add one to every count",
        say=[
            "The filter has never seen “lunch” in spam. So P(lunch | spam) is 0. That would mean "
            "that a message with “lunch” can never be spam. "
            "We have too few messages to be so sure.",
            f"So we add 1 to every count. This is called {new('smoothing', 'smoothing')}.",
        ],
        guess=Guess("What is P(lunch | spam) then?", ["1/6", "1/7", "1/10"], "1/10"),
        task="Add one to every count.",
        picture=pictures.adding_one(),
        why=[
            f"P(lunch | spam) is now {quotient(lunch)}. We added 1 for each of the "
            f"{len(FOUR_WORDS.counts)} words. So the sum for spam grows from "
            f"{FOUR_WORDS.totals.spam} to {lunch.denominator}. Remember to change the bottom of "
            "the fraction too."
        ],
    )
    spam, genuine = (number(each, 5) for each in FOUR_WORDS.products(MESSAGE))
    yield Step(
        key="multiply",
        title="Multiply, word by word",
        say=[
            f"A new message says “{' '.join(MESSAGE)}”. For each class, start with its prior. Then "
            "<b>multiply</b> by the probability of each word in that class. The sign · means "
            "“times”. The result is called a product."
        ],
        guess=Guess("Which class gets the larger product?", ["Spam", "Genuine"], "Genuine"),
        task="Read the message word by word.",
        picture=pictures.multiplying(),
        why=[
            f"After “win”, spam has the larger product. But “today” is more common in genuine "
            f"messages. At the end, spam has {spam} and genuine has {genuine}.",
            "The filter looks at each word alone, and ignores the order of the words. That is why "
            "the method is called “naive”, which means “too simple”.",
        ],
    )
    score = number(FOUR_WORDS.score(MESSAGE))
    yield Step(
        key="score",
        title="From two products to one score",
        say=[
            "The message must be spam or genuine. So the two probabilities must add up to 1. Our "
            "two products do not. So we turn them into shares. The share of spam is the "
            f"{new('score', 'score')} of the message."
        ],
        task="Choose the correct calculation.",
        picture=pictures.dividing(),
        why=[
            f"We divide the product for spam by the sum of both products. The score is {score}. "
            f"It is the filter's estimate of P(spam | {' '.join(MESSAGE)}). "
            "A score near 1 means “probably spam”. A score near 0 means “probably genuine”."
        ],
    )
    high, mixed = (number(FOUR_WORDS.score(text.split())) for text in pictures.OTHER_MESSAGES)
    yield Step(
        key="other-messages",
        title="Other words, other scores",
        say=["The filter does the same calculation for every message."],
        guess=Guess(
            "“Prize” was only in spam. Will “prize lunch” get a score above 0.5?",
            ["Yes", "No"],
            "No",
        ),
        task="Look at all three messages.",
        picture=pictures.other_messages(),
        why=[
            f"“Win prize” gets {high}, because both words are more common in spam. “Prize lunch” "
            f"gets only {mixed}, because “lunch” is very common in genuine messages.",
            "Without smoothing, both products for “prize lunch” would be 0. The score would be "
            "0/0, which is undefined.",
            "How high must a score be before we mark the message as spam? That is the next lesson.",
        ],
    )


LESSON = Lesson(
    key="naive_bayes",
    title="Probability and Naive Bayes",
    question="How does a filter know what looks like spam?",
    minutes=12,
    steps=_steps,
    worksheet="naive-bayes",
    page=("bayes", "Type a message and see its score"),
)
