"""A point in ROC space, the curve built item by item, and the area under it."""

from collections.abc import Iterator

from evallab.core.display.notation import Notation
from evallab.course.drawings.boxes import find_the_denominator
from evallab.course.example import COUNTS, RANKED, STOPS, THRESHOLD, counts_of
from evallab.course.lesson import Guess, Lesson, Step
from evallab.course.lessons import roc_pictures as pictures
from evallab.course.prose import new, number, quotient, symbols


def _steps(notation: Notation) -> Iterator[Step]:
    _, fp, _, tn = symbols(notation)
    yield Step(
        key="fpr",
        title="Look at the genuine messages",
        say=[
            "Recall is the share of the <i>spam</i> that is marked as spam. What share of the "
            "<i>genuine</i> messages is marked as spam? This is the "
            f"{new('fpr', 'false positive rate')}, or FPR."
        ],
        task="Tap the boxes that hold genuine messages.",
        picture=find_the_denominator("fpr", notation, "These messages are really spam."),
        why=[
            f"There are {fp} + {tn} = {COUNTS.negatives} genuine messages. The filter marked "
            f"{COUNTS.fp} of them as spam. The FPR is {quotient(COUNTS.fpr)}. "
            "A lower FPR is better.",
            "The FPR divides by <b>all items that are really negative</b>. It does not divide by "
            "the messages in the spam folder.",
        ],
    )
    yield Step(
        key="point",
        title="A filter is a point",
        say=[
            "In this chart, the false positive rate goes from left to right. Recall goes up. "
            "Recall is also called the true positive rate (TPR). The chart is called "
            f"{new('roc_space', 'ROC space')}."
        ],
        task="Tap the point of our filter.",
        picture=pictures.placing(),
        why=[
            f"We write the point as {pictures.as_pair(COUNTS)}. The FPR comes first, and recall "
            "comes second. Every confusion matrix with items of both classes gives one point."
        ],
    )
    yield Step(
        key="corners",
        title="The corners of the chart",
        say=["Three special filters are in three corners of the chart."],
        guess=Guess(
            "Where is a filter that makes no mistakes?",
            ["Top left", "Top right", "Bottom right"],
            "Top left",
        ),
        task="Look at all three.",
        picture=pictures.corners(),
        why=[
            "At the top left, a filter finds all the spam and has no false alarm. A filter that "
            "marks nothing is at (0, 0). A filter that marks everything is at (1, 1).",
            "A filter that only guesses marks the same share of both classes, on average. So it "
            "is on the dotted line, the diagonal. A useful filter is above that line.",
        ],
    )
    yield Step(
        key="curve",
        title="Build the curve",
        say=[
            "The filter gives each message a score. It marks a message as spam if the score is at "
            "or above a number, the threshold.",
            "Start with a very high threshold. Nothing is marked, so the point is at (0, 0). Then "
            "lower the threshold step by step. Each step marks one more message.",
        ],
        task="Which way does each message move the point?",
        picture=pictures.building(),
        why=[
            "A spam message moves the point up. A genuine message moves it to the right. The path "
            f"is the {new('roc_curve', 'ROC curve')}. It shows the filter at every threshold. ROC "
            "means “receiver operating characteristic”. The name comes from radar.",
            "The point never moves down or left. When the threshold falls, <b>recall and the false "
            "positive rate can only rise or stay the same</b>. Precision can rise or fall.",
        ],
    )
    tiles = pictures.tiles_under(RANKED)
    yield Step(
        key="area",
        title="One number for the whole curve",
        say=[
            "A good filter gives the highest scores to spam. So its curve goes up first, and the "
            f"area under the curve is large. This area is the {new('roc_auc', 'AUC')}. The whole "
            "chart has the area 1. The grid cuts it into small rectangles, or tiles."
        ],
        guess=Guess(
            "About how much of the chart is under our curve?",
            ["0.5", "0.7", "0.9"],
            number(tiles, 1),
        ),
        task="Colour the area, and count the tiles.",
        picture=pictures.shading(),
        why=[
            f"AUC is {quotient(tiles)}.",
            "Each tile is a pair of one spam message (the row) and one genuine message (the "
            "column). The tile is coloured if the spam has the higher score. So AUC is the "
            "<b>share of these pairs that are in the correct order</b>.",
        ],
    )
    yield Step(
        key="rivals",
        title="From useless to excellent",
        say=[
            "With thousands of messages, the steps are very small and the curve looks smooth. "
            "Here is a filter that only guesses. After it come three real filters."
        ],
        guess=Guess(
            "Where does the curve go when the filter gets better?",
            ["Towards the top left", "Towards the diagonal", "Towards the bottom right"],
            "Towards the top left",
        ),
        task="Slide to the best filter.",
        picture=pictures.real_filters(),
        why=[
            "The curve for guessing is the diagonal. So its AUC is <b>0.5, not 0</b>. With better "
            "scores, the curve gets closer to the top left corner, and the AUC gets closer to 1."
        ],
    )
    yield Step(
        key="still",
        title="Does the threshold change the AUC?",
        say=[
            "The dot shows the filter at one threshold. Above the chart are the messages, sorted "
            "by score."
        ],
        guess=Guess(
            "What does AUC do if you lower the threshold?",
            ["It rises", "It falls", "It stays"],
            "It stays",
        ),
        task="Lower the threshold to 0.3.",
        picture=pictures.sweeping(
            RANKED, STOPS, THRESHOLD, [stop for stop in STOPS if stop <= 0.3][::-1]
        ),
        why=[
            "The dot moves along the curve. The curve does not move, because it already shows "
            "every threshold. AUC depends only on the <b>order of the scores</b>."
        ],
    )
    timid = counts_of(pictures.TIMID)
    faultless = next(
        stop for stop in pictures.TIMID_STOPS if counts_of(pictures.TIMID, stop) == pictures.PERFECT
    )
    yield Step(
        key="perfect",
        title="A perfect AUC",
        say=[
            "Another filter gives every spam message a higher score than every genuine message. "
            "Its AUC is 1."
        ],
        guess=Guess(
            f"Must all its predictions be correct at the usual threshold, {THRESHOLD}?",
            ["Yes", "No"],
            "No",
        ),
        task=f"Move the threshold to {THRESHOLD}.",
        picture=pictures.sweeping(pictures.TIMID, pictures.TIMID_STOPS, faultless, [THRESHOLD]),
        why=[
            f"All its scores are below {THRESHOLD}. "
            f"So at {THRESHOLD} it misses all {timid.fn} spam "
            "messages. An AUC of 1 means that <b>some</b> threshold is perfect. You still have to "
            f"find that threshold. Here {faultless} is perfect."
        ],
    )
    yield Step(
        key="strips",
        title="The area from a few points",
        say=[
            "An exercise often gives you only one or two points. Draw straight lines from (0, 0) "
            "through the points to (1, 1). "
            "Then cut the area into strips, with a cut at each point.",
            "The area of a strip is its <b>width times its average height</b>.",
        ],
        task="Work out the areas of the three strips.",
        picture=pictures.adding_strips(),
        why=[
            "Add the areas of all strips. Do not forget the last strip, which ends at (1, 1).",
            "We used only a few thresholds. So this area is only an estimate of the area under "
            "the full curve.",
        ],
    )


LESSON = Lesson(
    key="roc",
    title="ROC and AUC",
    question="How good is a filter over all thresholds?",
    minutes=10,
    steps=_steps,
    worksheet="handout",
    page=("compare", "Compare the curves of real classifiers"),
)
