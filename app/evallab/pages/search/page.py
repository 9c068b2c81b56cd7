"""Choose which photos a search returns."""

from evallab.host.elements import (
    caption,
    choices,
    current_link,
    heading,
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
caption(
    f"Someone searches their photos for “{WANTED}”, and {PHOTOS.count(WANTED)} are relevant. "
    "You are the search engine: pick a photo to return it, or to take it back."
)
search = {"photos": PHOTOS, "wanted": WANTED, "returned": returned, "presets": EXAMPLES}
show(Widget("pages/search/search", search))

link.choice("at", ["accuracy"], "")
with section(
    "And the accuracy?",
    "The relevant and the returned photos give three cells of the matrix. The fourth counts every "
    f"other photo in the collection, and the {SHOWN} above may be only a corner of it.",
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
                "Precision and recall never use the fourth cell, which is why search is judged "
                "by them."
            )
        else:
            note(
                f"With {size:,} photos in all, {counts.tn:,} {'is' if counts.tn == 1 else 'are'} "
                "neither relevant nor returned. Precision and recall stay as they are, as long "
                "as no other photo is relevant."
            )

try_this(*prompts())
