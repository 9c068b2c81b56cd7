"""Publishes, replaces and withdraws a course's sheets and tours.

The caller has checked the key, and holds `shelf.locked` from before it read the library.
"""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from evallab.tours.tour_file import load_tour, open_tours
from evallab.worksheets import Library, Worksheet, bundled_names, freeze, load_sheet
from evallab.worksheets.serving import hidden_bundled_sheets
from evallab.worksheets.serving.published_files import (
    PublishedFiles,
    PublishingError,
    check_new_name,
)

_KEPT = "The version that it replaces is kept."


class UnconfirmedError(PublishingError):
    """The lecturer must first agree to what the message says."""


def _ask(consequences: list[str], agreed: str) -> None:
    """Agreement is to these very words, so it does not cover what changed meanwhile."""
    if consequences and agreed != " ".join(consequences):
        raise UnconfirmedError(" ".join(consequences))


def _open_twins(sheet: Worksheet, library: Library) -> list[str]:
    """The titles of sheets that give away an exercise of this one."""
    return [
        other.title
        for other in library.sheets.values()
        if other.name != sheet.name
        and not other.withhold
        and any(exercise in other.spec.exercises for exercise in sheet.spec.exercises)
    ]


def _questions_lost(before: Worksheet, after: Worksheet) -> int:
    """How many no longer take their saved answers, with the sheet's own numbers or drawn ones."""
    lost = set()
    for seed in (0, 1):
        now = freeze(after, seed).paper.questions
        kept = {digest for one in now for digest in (one.fingerprint, one.substance)}
        old = freeze(before, seed).paper.questions
        lost |= {one.id for one in old if kept.isdisjoint((one.fingerprint, one.substance))}
    return len(lost)


@dataclass(frozen=True)
class Course:
    folder: Path
    state: Path
    # As students have it now.
    library: Library
    routes: Collection[str]

    @property
    def sheets(self) -> PublishedFiles:
        return PublishedFiles(self.folder)

    @property
    def tours(self) -> PublishedFiles:
        return PublishedFiles(self.folder, "tours")

    def withholds(self, name: str) -> bool:
        is_kept_out = name in self.library.hidden and name not in self.library.sheets
        return is_kept_out or name in self.library.withheld

    def publish_sheet(self, name: str, text: str, agreed: str = "") -> Worksheet:
        own = self.sheets.files()
        if name not in own:
            check_new_name(name, (*own, *bundled_names()))
        sheet = load_sheet(text, f"{name}.toml")
        consequences = []
        if name in own:
            consequences.append(f"This replaces the published sheet “{name}”. {_KEPT}")
        elif name in self.library.sheets:
            consequences.append(f"This takes the place of the bundled sheet “{name}”.")
        if (before := self.library.sheets.get(name)) and (lost := _questions_lost(before, sheet)):
            consequences.append(
                f"Students' answers to {lost} changed or removed question{'s' * (lost > 1)} "
                "will be set aside, and no longer count."
            )
        if self.withholds(name) and not sheet.withhold:
            consequences.append("Students will see the solutions, which were withheld until now.")
        if sheet.withhold and (twins := _open_twins(sheet, self.library)):
            consequences.append(
                f"“{twins[0]}” has an exercise of this sheet, and still shows its solutions."
            )
        _ask(consequences, agreed)
        # In this order, a failure halfway leaves the solutions withheld.
        if sheet.withhold and name in bundled_names():
            hidden_bundled_sheets.hide(self.state, self.folder, name)
        self.sheets.put(name, text.encode())
        return sheet

    def withdraw_sheet(self, name: str, agreed: str = "") -> None:
        self.sheets.read(name)
        consequences = [f"Students will no longer get your sheet “{name}”. A copy is kept."]
        is_held = name in self.library.hidden
        if is_held:
            consequences.append("The bundled one stays out too, since it shows the solutions.")
        elif name in bundled_names():
            consequences.append("The bundled one comes back, with its solutions.")
        _ask(consequences, agreed)
        if is_held:
            hidden_bundled_sheets.hide(self.state, self.folder, name)
        self.sheets.remove(name)

    def restore_bundled(self, name: str, agreed: str = "") -> None:
        if name not in self.library.hidden or name in self.sheets.files():
            raise PublishingError(f"No bundled sheet called “{name[:60]}” is being kept out.")
        _ask([f"Students will get the bundled sheet “{name}”, with its solutions."], agreed)
        hidden_bundled_sheets.unhide(self.state, name)

    def publish_tour(self, name: str, text: str, agreed: str = "") -> None:
        own, bundled = self.tours.files(), open_tours(None, self.routes).by_name
        if name not in own:
            check_new_name(name, (*own, *bundled))
        load_tour(text.encode(), self.routes)
        if name in own:
            _ask([f"This replaces the published tour “{name}”. {_KEPT}"], agreed)
        elif name in bundled:
            _ask([f"This takes the place of the bundled tour “{name}”."], agreed)
        self.tours.put(name, text.encode())

    def withdraw_tour(self, name: str, agreed: str = "") -> None:
        self.tours.read(name)
        _ask([f"Your tour “{name}” will no longer be offered. A copy is kept."], agreed)
        self.tours.remove(name)
