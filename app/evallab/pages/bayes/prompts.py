"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.display.notation import decimal
from evallab.core.naive_bayes import words_of
from evallab.host.elements import Prompt, link_to, tag
from evallab.pages.bayes.models import model


def _score(text: str, key: str = "real") -> str:
    return decimal(model(key).classifier.score(words_of(text)))


@cache
def prompts() -> tuple[Prompt, ...]:
    classifier, _, messages = model("real")
    scores = (float(classifier.score(words_of(text))) for text in messages)
    near_an_end = sum(not 0.05 <= score <= 0.95 for score in scores)
    offer, harmless = "Win a free holiday today", "Sorry, I am home later"
    return (
        Prompt(
            "This message is spam, and the filter finds it. Add some harmless words. Can you make "
            "the filter miss it?",
            "bayes?text=Win+a+free+holiday+today",
            f"Yes. Add “{harmless}”. The score falls from {_score(offer)} to "
            f"{_score(f'{offer} {harmless}')}. The message is still spam, but its score is now "
            "below the threshold. The hit has become a miss.",
        ),
        Prompt(
            "Here the filter does not add 1 to each count. Why does “prize lunch” get no score? "
            "Then switch on “Add 1 to each count”.",
            "bayes?model=four-words&text=prize+lunch&add=0",
            "“Lunch” was never seen in spam, and “prize” was never seen in a genuine message. So "
            "both products are 0, and the score is 0/0. If we add 1, no word has the probability "
            f"0, and the score is {_score('prize lunch', 'four-words')}. This is called smoothing.",
        ),
        Prompt(
            "Why is it called “naive”? Change “call me free” to “free me call”. Then type “free” "
            "one more time.",
            "bayes?text=call+me+free",
            f"Both orders get the score {_score('call me free')}. The filter looks at each word "
            "alone, so it ignores their order. A second “free” tells you nothing new. But the "
            f"filter counts it again, and the score rises to {_score('call me free free')}.",
        ),
        Prompt(
            "Look at the dots. Most scores are very near 0 or 1. Why? To find out, make this "
            "message longer: add “call now”, and then “to claim your prize”.",
            "bayes?text=free",
            tag(
                "span",
                f"{near_an_end} of the {len(messages)} scores are below 0.05 or above 0.95. Each "
                "word multiplies the products again. Words such as “claim” and “prize” often "
                "come together, but the filter counts each as new evidence. So it becomes too "
                "sure: a score of 0.99 does not always mean 99%. Learn to check this under ",
                link_to("calibration", "Calibration"),
                ".",
            ),
        ),
    )
