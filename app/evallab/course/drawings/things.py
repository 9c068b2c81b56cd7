"""Items drawn as what they are: messages, apples and patients. things.css has the drawings."""

from markupsafe import Markup

from evallab.core.markup import tag


def thing(name: str, kind: str = "", item: object = None) -> Markup:
    """A `kind` of cell colours it. If the next frame has the same `item`, it moves there."""
    return tag("i", class_=f"thing {name}", data_kind=kind or None, data_item=item)


def things(name: str, count: int, each: int = 1) -> Markup:
    """One drawing stands for `each` items. The last drawing is cut to the items that are left."""
    whole, rest = divmod(count, each)
    cut = f"clip-path:inset(0 {1 - rest / each:.0%} 0 0)"
    return thing(name) * whole + (tag("i", class_=f"thing {name}", style=cut) if rest else "")


def key(labels: dict[str, str], note: str = "") -> Markup:
    """Says what each drawing means."""
    entries = (tag("span", thing(name), " ", label, " ") for name, label in labels.items())
    return tag("p", *entries, note, class_="key")


def crate(rotten: int, apples: int) -> Markup:
    """The rotten apples lie among the good ones, and stay where they are as more of them rot."""
    names = ("rotten" if place * 37 % apples < rotten else "good" for place in range(apples))
    drawn = tag("div", *(thing(f"{name}-apple") for name in names), class_="crate")
    return drawn + key(
        {"good-apple": f"{apples - rotten} good", "rotten-apple": f"{rotten} rotten"}
    )
