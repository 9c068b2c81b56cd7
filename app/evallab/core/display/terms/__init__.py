"""The vocabulary: each term's spellings, symbols and one-line definition."""

from evallab.core.display.terms.concepts import CONCEPTS
from evallab.core.display.terms.metrics import METRIC_TERMS
from evallab.core.display.terms.term import Term

__all__ = ["TERMS", "Term"]

TERMS: dict[str, Term] = {term.key: term for term in (*CONCEPTS, *METRIC_TERMS)}
