"""HTML in which every plain string stays text."""

from markupsafe import Markup, escape


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """`tag("p", text, class_="note", data_covers="f1")`. What is None or False is left out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    present = (child for child in children if child is not None and child is not False)
    return Markup(f"<{name}{written}>{''.join(map(escape, present))}</{name}>")
