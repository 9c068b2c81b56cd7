"""The kinds of question. Each module lists its records in `KINDS`; see docs/extending.md."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from evallab.worksheets.kinds.shared.kind import QuestionKind

_MODULES = (
    "metric",
    "score_metrics",
    "count",
    "matrix",
    "recover",
    "table",
    "roc_curve",
    "roc_area",
    "threshold",
    "edit",
    "compare",
    "mcnemar",
    "probability",
    "naive_bayes",
    "choice",
    "open",
)

KIND_OF_SKILL: Mapping[str, QuestionKind[Any]] = {
    kind.skill: kind for module in _MODULES for kind in import_module(f"{__name__}.{module}").KINDS
}
SKILL_NAMES: Mapping[str, str] = {skill: kind.name for skill, kind in KIND_OF_SKILL.items()}
