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
        title="Recall's twin",
        say=[
            "Recall is the share of the <i>spam</i> that gets flagged. Ask the same of the "
            "<i>genuine</i> messages, and you have the "
            f"{new('fpr', 'false positive rate')}, or FPR."
        ],
        task="Tap the boxes that hold genuine messages.",
        picture=find_the_denominator(
            "fpr", COUNTS, notation, "Those are spam, whatever the filter said."
        ),
        why=[
            f"Of {fp} + {tn} = {COUNTS.negatives} genuine messages, {COUNTS.fp} were flagged: "
            f"{quotient(COUNTS.fpr)}. It divides by <b>all that is truly negative</b>, not by all "
            "that was flagged. Here lower is better."
        ],
    )
    yield Step(
        key="point",
        title="A filter is a point",
        say=[
            "Go across by the false positive rate, and up by recall, the true positive rate (TPR). "
            f"A chart with these two axes is called {new('roc_space', 'ROC space')}."
        ],
        task="Tap the place of our filter.",
        picture=pictures.placing(),
        why=[
            f"We write it as {pictures.as_pair(COUNTS)}: first across, then up. Every confusion "
            "matrix with items of both classes is one such point."
        ],
    )
    yield Step(
        key="corners",
        title="Find your way around",
        say=["Three filters that you can picture sit in three of the corners."],
        guess=Guess(
            "Where is a filter that makes no mistakes?",
            ["Top left", "Top right", "Bottom right"],
            "Top left",
        ),
        task="Visit all three.",
        picture=pictures.corners(),
        why=[
            "Top left is all the hits and no false alarm. Flagging nothing is (0, 0), and "
            "flagging everything is (1, 1).",
            "The dotted line between those is where blind guessing lands, on average: it flags "
            "the same share of both classes. A useful filter lies above it.",
        ],
    )
    yield Step(
        key="curve",
        title="Build the curve",
        say=[
            "The filter gives each message a score: the higher, the more it looks like spam. It "
            "flags all with a score at or above some number, its threshold.",
            "Start with a threshold so high that nothing is flagged, at (0, 0). Then lower it, so "
            "that one more message is flagged each time.",
        ],
        task="Which way does each message move the point?",
        picture=pictures.building(),
        why=[
            "Spam is a step up, and a genuine message a step right. The path is the "
            f"{new('roc_curve', 'ROC curve')}: the filter at every threshold at once. The letters "
            "stand for “receiver operating characteristic”, a name from radar.",
            "There is no step down or left. As the threshold falls, <b>recall and the false "
            "positive rate can only rise or stay</b>. Precision can go either way.",
        ],
    )
    tiles = pictures.tiles_under(RANKED)
    yield Step(
        key="area",
        title="One number for the whole curve",
        say=[
            "A good filter ranks the spam first, so its curve climbs before it turns right. That "
            f"leaves a large area under the curve, the {new('roc_auc', 'AUC')}. The whole square "
            "has area 1."
        ],
        guess=Guess(
            "About how much of the square is under our curve?",
            ["0.5", "0.7", "0.9"],
            number(tiles, 1),
        ),
        task="Shade it, and count the tiles.",
        picture=pictures.shading(),
        why=[
            f"AUC is {quotient(tiles)}.",
            "Each tile pairs one spam message, its row, with one genuine message, its column. It "
            "is shaded if the spam has the higher score. So AUC is the <b>share of such pairs "
            "that are in the right order</b>.",
        ],
    )
    yield Step(
        key="rivals",
        title="From useless to excellent",
        say=[
            "With thousands of real messages the steps become tiny, and the curve looks smooth. "
            "Here are three real filters, after one that guesses."
        ],
        guess=Guess(
            "As the filters get better, where does the curve go?",
            ["Towards the top left", "Towards the diagonal", "Towards the bottom right"],
            "Towards the top left",
        ),
        task="Slide through them, to the best.",
        picture=pictures.real_filters(),
        why=[
            "Guessing runs along the diagonal, so its AUC is <b>0.5, not 0</b>. The better the "
            "ranking, the closer the curve gets to the corner, and the area to 1."
        ],
    )
    yield Step(
        key="still",
        title="Can a better threshold raise it?",
        say=["The dot is the filter at one threshold. Above it are the messages, ranked by score."],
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
            "The dot slides along the curve, and the curve does not move. It already holds every "
            "threshold. AUC judges the <b>ranking</b>, and only new scores can change it."
        ],
    )
    timid = counts_of(pictures.TIMID)
    faultless = next(
        stop for stop in pictures.TIMID_STOPS if counts_of(pictures.TIMID, stop) == pictures.PERFECT
    )
    yield Step(
        key="perfect",
        title="A perfect AUC",
        say=["Another filter ranks every spam message above every genuine one. Its AUC is 1."],
        guess=Guess(
            f"Must it get everything right at the usual threshold, {THRESHOLD}?",
            ["Yes", "No"],
            "No",
        ),
        task=f"Move the threshold to {THRESHOLD}.",
        picture=pictures.sweeping(pictures.TIMID, pictures.TIMID_STOPS, faultless, [THRESHOLD]),
        why=[
            f"All its scores are below {THRESHOLD}, so there it misses all {timid.fn} spam "
            "messages. An AUC of 1 says that <b>some</b> threshold is perfect, here "
            f"{faultless}. You still have to find it."
        ],
    )
    yield Step(
        key="strips",
        title="The area from a few points",
        say=[
            "An exercise often gives you just a point or two. Join them with straight lines from "
            "(0, 0) to (1, 1), and cut the area into strips at the points.",
            "A strip's area is its <b>width times its average height</b>.",
        ],
        task="Work out the three strips.",
        picture=pictures.adding_strips(),
        why=[
            "Add the strips up, and do not forget the last one, which ends at (1, 1). Since it "
            "skips the thresholds in between, this area is only an estimate of the full curve's."
        ],
    )


LESSON = Lesson(
    key="roc",
    title="ROC and AUC",
    question="How good is it at every threshold at once?",
    minutes=10,
    steps=_steps,
    worksheet="handout",
    page=("compare", "Compare the curves of real classifiers"),
)
