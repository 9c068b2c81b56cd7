"""The record of one kind of question."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from evallab.worksheets.kinds.shared.building import Built, Setting
from evallab.worksheets.model.answer_keys import Rule
from evallab.worksheets.model.schema.question import QuestionSpec

Spec = TypeVar("Spec", bound=QuestionSpec)


@dataclass(frozen=True, kw_only=True)
class QuestionKind(Generic[Spec]):
    # What a file writes as `ask`. Links and saved progress hold it too.
    skill: str
    # As endless practice calls it.
    name: str
    # The keys that a file may give.
    spec: type[Spec]
    # Makes the question and its key, whose rule says how it is marked.
    build: Callable[[Spec, Setting], Built]
    # The key's rule alone, and the errors that `build` or the key would raise. It is all that
    # trying a draw out takes, so it is worth giving where it is much quicker.
    rule: Callable[[Spec, Setting], Rule] | None = None
    # The fields of `spec` whose values follow the skill in a question's id: "a.precision-B".
    id_fields: tuple[str, ...]
    # Those that tell the answer or change nothing about the task. The fingerprint, which reaches
    # the browser even when the key is withheld, is made from all the others.
    outside_fingerprint: tuple[str, ...] = ()
    # False where the lecturer writes the answer: it then steers no draw, is not practised, and its
    # wording is part of its fingerprint.
    is_computed: bool = True
    # The answer is one number, and draws are preferred in which it is an easy fraction.
    prefers_easy_fractions: bool = False
    # A dataset's printed matrices are not enough to answer it.
    needs_scores: bool = False
    # On paper it gets room for several lines, or empty ROC axes to draw on.
    has_long_working: bool = False
    needs_sketch: bool = False
