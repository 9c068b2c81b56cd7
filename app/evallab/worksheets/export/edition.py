"""Which variants of a sheet to export, and what an export gives back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.worksheets import Variant, Worksheet, freeze_distinct, freeze_many, listing

_MOST_GROUPS_NAMED = 5


class ExportError(ValueError):
    """No file could be made. Its text says why, to the lecturer."""


@dataclass(frozen=True)
class Export:
    content: bytes
    # What the lecturer should know before using the file, a sentence or two each.
    notices: tuple[str, ...]
    seeds: tuple[int, ...]
    # Says which variants are the same, if some are and need not be. Its reader offers the remedy.
    repeats: str

    @classmethod
    def of(
        cls, sheet: Worksheet, variants: Sequence[Variant], content: bytes, notices: Iterable[str]
    ) -> "Export":
        seeds = tuple(variant.paper.seed for variant in variants)
        return cls(content, tuple(notices), seeds, _repeats(variants) if sheet.varies else "")

    @property
    def variants_in_words(self) -> str:
        first, last = self.seeds[0], self.seeds[-1]
        if first == last:
            return f"variant {first}"
        if last - first < len(self.seeds):
            return f"variants {first} to {last}"
        return f"{len(self.seeds)} different variants, numbered between {first} and {last}"


def _repeats(variants: Sequence[Variant]) -> str:
    seeds: dict[object, list[str]] = {}
    for variant in variants:
        seeds.setdefault(variant.paper.exercises, []).append(str(variant.paper.seed))
    groups = [listing(alike) for alike in seeds.values() if len(alike) > 1]
    if not groups:
        return ""
    named = "; ".join(groups[:_MOST_GROUPS_NAMED])
    more = "; and more" * (len(groups) > _MOST_GROUPS_NAMED)
    papers = f"{len(seeds)} different paper{'s' * (len(seeds) > 1)}"
    return f"These {len(variants)} variants hold only {papers}. The same are: {named}{more}."


@dataclass(frozen=True)
class Edition:
    """Seeds in a row. By default one variant has the sheet's own numbers; several start at 1."""

    variants: int = 1
    seed: int | None = None
    notation: Notation = TRUTH_ROWS
    # Passes over each seed that repeats an earlier one's paper.
    distinct: bool = False

    @property
    def first_seed(self) -> int:
        return int(self.variants > 1) if self.seed is None else self.seed

    def of(self, sheet: Worksheet) -> tuple[Variant, ...]:
        draw = freeze_distinct if self.distinct else freeze_many
        try:
            return draw(sheet, self.variants, self.first_seed, self.notation)
        except ValueError as error:
            raise ExportError(str(error)) from None
