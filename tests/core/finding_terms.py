"""Which terms of the glossary a text uses."""

import re

from evallab.core.display.terms import TERMS


def terms_in(words, notation):
    """By the glossary's own spellings and symbols, the longest first. The P of P(six) is none."""
    forms = {}
    for key, term in TERMS.items():
        forms |= {f"(?i:{re.escape(form)})": key for form in term.spellings}
        forms |= {re.escape(symbol): key for symbol in term.notated.get(notation, ())}
    ordered = sorted(forms, key=lambda form: -len(form.removeprefix("(?i:")))
    pattern = "|".join(f"({form})" for form in ordered)
    found = re.finditer(rf"(?<!\w)(?:{pattern})(?![\w(])", " ".join(words.split()))
    return {forms[ordered[match.lastindex - 1]] for match in found}
