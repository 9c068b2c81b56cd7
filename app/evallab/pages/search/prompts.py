"""Things to try, with their answers worked out."""

from functools import cache

from evallab.core.display.notation import decimal
from evallab.host.elements import Prompt
from evallab.pages.search.photos import EXAMPLES, PHOTOS, counts_of

_COLLECTION = 1000


@cache
def prompts() -> tuple[Prompt, ...]:
    few, many, nothing, everything = (
        counts_of(EXAMPLES[name], _COLLECTION)
        for name in ("5 photos", "16 photos", "Nothing", "All shown")
    )
    five, sixteen = (",".join(map(str, EXAMPLES[name])) for name in ("5 photos", "16 photos"))
    return (
        Prompt(
            f"Go from 5 photos to 16. The search finds {many.tp - few.tp} more boats. "
            "What does the person searching pay for them?",
            f"search?returned={five}",
            f"{many.fp - few.fp} more photos that show no boat. Recall rises from {few.recall} to "
            f"{many.recall}, and precision falls from {few.precision} = {decimal(few.precision)} "
            f"to {many.precision} = {decimal(many.precision)}.",
        ),
        Prompt(
            "Reach precision 1 with a single photo. Then reach recall 1 without looking at any. "
            "Why is neither a good search?",
            "search?returned=",
            f"One boat alone has precision 1, but recall is only 1/{few.positives}. All "
            f"{len(PHOTOS)} photos have recall 1, but precision is only {everything.precision}. "
            "Either is easy to get alone, which is why they are reported together.",
        ),
        Prompt(
            f"Suppose there are {_COLLECTION:,} photos. Which has the higher accuracy: returning "
            "these 16, or nothing? Which would you rather use?",
            f"search?returned={sixteen}&size={_COLLECTION}&at=accuracy",
            f"Returning nothing, with {decimal(nothing.accuracy)} against "
            f"{decimal(many.accuracy)}, although it finds no boat. Accuracy is swamped by the "
            "photos that nobody wanted and nobody got.",
        ),
    )
