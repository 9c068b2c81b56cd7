"""Which variants of a sheet to export, and what an export gives back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from evallab.core.display.notation import TRUTH_ROWS, Notation
from evallab.worksheets.model.answer_keys import Variant
from evallab.worksheets.model.metric_text import listing
from evallab.worksheets.variants.worksheet import Worksheet, freeze

MAX_VARIANTS = 500

_MOST_GROUPS_NAMED = 5
# After so many seeds without a new paper, the ranges are taken to have no more.
_MOST_REPEATS_IN_A_ROW = 200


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
    return f"These {len(variants)} variants have only {papers}. These are the same: {named}{more}."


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
        if not 1 <= self.variants <= MAX_VARIANTS:
            raise ExportError(f"Ask for 1 to {MAX_VARIANTS} variants, not {self.variants}.")
        if self.distinct and self.variants > 1 and not sheet.varies:
            raise ExportError("This sheet's numbers are fixed, so no two of its variants differ.")
        found: dict[object, Variant] = {}
        seed = last_new = self.first_seed
        while len(found) < self.variants:
            if seed - last_new > _MOST_REPEATS_IN_A_ROW:
                raise ExportError(
                    f"Variants {self.first_seed} to {seed - 1} have only {len(found)} different "
                    f"paper{'s' * (len(found) > 1)}, not {self.variants}. "
                    "Widen the ranges, or ask for fewer."
                )
            try:
                variant = freeze(sheet, seed, self.notation)
            except ValueError as error:
                raise ExportError(str(error)) from None
            identity = variant.paper.exercises if self.distinct else seed
            if found.setdefault(identity, variant) is variant:
                last_new = seed
            seed += 1
        return tuple(found.values())
