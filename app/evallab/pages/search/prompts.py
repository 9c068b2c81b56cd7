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
        for name in ("5 photos", "16 photos", "Nothing", "All 30")
    )
    five, sixteen = (",".join(map(str, EXAMPLES[name])) for name in ("5 photos", "16 photos"))
    return (
        Prompt(
            f"Choose “5 photos”, then “16 photos”. The search finds {many.tp - few.tp} more boats. "
            "What gets worse?",
            f"search?returned={five}",
            f"The search returns {many.fp - few.fp} more photos without a boat. Recall rises from "
            f"{few.recall} to {many.recall}. But precision falls from {few.precision} = "
            f"{decimal(few.precision)} to {many.precision} = {decimal(many.precision)}.",
        ),
        Prompt(
            "Get a precision of 1 with only one photo. Then get a recall of 1 without looking at "
            "the photos. Why are both searches bad?",
            "search?returned=",
            f"If you return one boat, precision is 1, but recall is only 1/{few.positives}. If you "
            f"return all {len(PHOTOS)} photos, recall is 1, but precision is only "
            f"{everything.precision}. High precision is easy if you ignore recall, and high recall "
            "is easy if you ignore precision. So always report both.",
        ),
        Prompt(
            f"Suppose there are {_COLLECTION:,} photos. One search returns these 16, and another "
            "returns nothing. Which has the higher accuracy? Which would you use?",
            f"search?returned={sixteen}&size={_COLLECTION}&at=accuracy",
            f"The search that returns nothing has the higher accuracy: {decimal(nothing.accuracy)} "
            f"against {decimal(many.accuracy)}. But it finds no boat. Almost all photos are not "
            "relevant and not returned, and accuracy counts each of them as correct.",
        ),
    )
