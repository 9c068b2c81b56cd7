"""An upload may have a thousand systems, of which the page shows some at a time."""

from evallab.core.link import Link
from evallab.host.elements import menu, note, row

# Enough for one system for each class.
AT_ONCE = 50


def batch_in_view(link: Link, parameter: str, label: str, count: int, resets: list[str]) -> range:
    """The positions of the systems to show, with a menu if there are more."""
    batches = {str(at + 1): range(count)[at : at + AT_ONCE] for at in range(0, count, AT_ONCE)}
    chosen = link.choice(parameter, batches, "1")
    if len(batches) > 1:
        titles = {first: f"{first} to {batch.stop}" for first, batch in batches.items()}
        with row():
            menu(label, parameter, titles, chosen, resets=resets)
            note(f"You see {AT_ONCE} of the {count:,} systems at a time. You can test any two.")
    return batches[chosen]
