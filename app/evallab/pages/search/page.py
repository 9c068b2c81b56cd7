"""Choose which photos a search returns."""

from evallab.host.elements import (
    choices,
    current_link,
    heading,
    lead,
    note,
    part,
    section,
    show,
    try_this,
    waits,
)
from evallab.pages.search.photos import EXAMPLES, PHOTOS, WANTED, counts_of, read_numbers
from evallab.pages.search.prompts import prompts
from evallab.widgets.core.payload import Widget

SHOWN = len(PHOTOS)
UNKNOWN = 0
SIZES = {
    UNKNOWN: "Not known",
    SHOWN: f"Only these {SHOWN}",
    100: "100 photos",
    1000: "1,000 photos",
}

link = current_link()
returned = link.parsed("returned", read_numbers, EXAMPLES["5 photos"])
size = link.integer("size", UNKNOWN, SHOWN, 10**9)

heading()
lead(
    f"You search for “{WANTED}”. The {PHOTOS.count(WANTED)} photos with a {WANTED} are relevant. "
    "Tap photos to choose what the search returns. Precision and recall measure how good it is."
)
search = {"photos": PHOTOS, "wanted": WANTED, "returned": returned, "presets": EXAMPLES}
show(Widget("pages/search/search", search))

link.choice("at", ["accuracy"], "")
with section(
    "What about accuracy?",
    "The relevant photos and the returned photos give us three cells of the matrix. The fourth "
    f"cell counts all other photos. There may be many more than the {SHOWN} that you see above.",
    at="accuracy",
):
    with part("size"):
        choices(
            "How many photos are there in all?",
            "size",
            {str(each): title for each, title in SIZES.items()},
            str(size) if size in SIZES else None,
            changes=lambda chosen: {"size": int(chosen) or None},
        )
    counts = counts_of(returned, size or SHOWN)
    with waits("returned"):
        collection = {"counts": vars(counts), "sizeIsKnown": size != UNKNOWN}
        show(Widget("pages/search/collection", collection))
        if size == UNKNOWN:
            note(
                "Precision and recall do not use the fourth cell. That is why people use them to "
                "evaluate a search."
            )
        else:
            note(
                f"With {size:,} photos in all, {counts.tn:,} {'is' if counts.tn == 1 else 'are'} "
                "not relevant and not returned. Precision and recall stay the same, if none of "
                "the other photos is relevant."
            )

try_this(*prompts())
