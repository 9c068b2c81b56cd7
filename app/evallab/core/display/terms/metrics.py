"""The metrics' terms, from evalcore's records."""

from itertools import chain

from evalcore import METRICS, Metric, f_beta_rate
from evallab.core.display.notation import NOTATIONS
from evallab.core.display.terms.term import Term, in_any_notation

# Other names that prose mostly uses in another sense, or that have a term of their own.
_NOT_SPELLINGS = {"error", "prior", "completeness", "purity", "base rate"}


def _is_symbol(name: str) -> bool:
    return name.isupper() or len(name) == 1


def _term(metric: Metric) -> Term:
    names = [name for name in (metric.name, *metric.aliases) if name not in _NOT_SPELLINGS]
    words = [name.lower() for name in names if not _is_symbol(name)]
    if metric.abbreviation and not _is_symbol(metric.abbreviation):
        words.append(metric.abbreviation.lower())
    symbols = tuple(filter(_is_symbol, names))
    letters = {key: tuple(each.letters.get(metric.key, "")) for key, each in NOTATIONS.items()}
    notated = {key: symbols + letters[key] for key in NOTATIONS}
    ambiguous = tuple(chain(*letters.values()))
    return Term(metric.key, metric.name, tuple(words), metric.meaning, notated, ambiguous)


_F_BETA = Term(
    "f_beta", "Fβ", ("f-beta",), f_beta_rate(2).meaning, in_any_notation("Fβ", "F2", "F0.5", "β")
)

METRIC_TERMS = (*map(_term, METRICS.values()), _F_BETA)
