"""Reads all that a page shows or says, and finds a covered value in it, in any form."""

import re
from fractions import Fraction

# Written out by hand: the app works them out from its records.
EQUIVALENT = [
    {"accuracy", "error_rate", "micro_precision", "micro_recall", "micro_f1", "weighted_recall"},
    {"recall", "fnr"},
    {"specificity", "fpr"},
    {"balanced_accuracy", "macro_recall"},
]

# Each piece is a text, and the metrics that it is marked as showing. Axes' numbers tell nothing.
READ = """() => {
  const pieces = [];
  const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-valuenow', 'title'];
  const UNREAD = 'style, .xtick, .ytick, .tick, .ticks';
  const isSeen = (node) => node.checkVisibility({ visibilityProperty: true });
  const textOf = (node) => {
    if (node instanceof Text) return isSeen(node.parentElement) ? node.data : '';
    if (!(node instanceof Element) || node.matches(UNREAD)) return '';
    // With only=, the page is transparent between two steps.
    const isPage = node.matches('[class*="st-key-page-"]');
    if (isPage && getComputedStyle(node).opacity === '0') return '';
    if (isSeen(node)) {
      const said = SPOKEN.map((name) => node.getAttribute(name));
      if (node.type === 'text') said.push(node.value);
      for (const text of said.filter(Boolean)) pieces.push([text, '']);
    }
    const text = [...node.childNodes].map(textOf).join('');
    const table = node.matches('td') && node.closest('div[data-covers]');
    const owners = node.dataset.metric ?? (node.matches('span') ? node : table)?.dataset?.covers;
    if (owners) pieces.push([text, owners]);
    else if (node.matches('p, div, td, th, li, button, label, h1, h2, h3')) pieces.push([text, '']);
    else return text;
    return ' | ';
  };
  for (const part of document.querySelectorAll('.stMain, .tour p')) textOf(part);
  return pieces.filter(([text]) => /\\d/.test(text));
}"""

_SUM = r"\d+|\(\d+(?: ?\+ ?\d+)+\)"
_QUOTIENT = re.compile(rf"(?<![\d.·])({_SUM})(?:/| of (?:the )?| in )({_SUM})(?!\d|\.\d)")
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d{3,}(?!\d|%)")
_PERCENT = re.compile(r"(\d+(?:\.\d+)?)%")


def _numbers(text):
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    yield from map(Fraction, _DECIMAL.findall(text))
    yield from (Fraction(number) / 100 for number in _PERCENT.findall(text))
    for sides in _QUOTIENT.findall(text):
        top, bottom = (sum(map(int, re.findall(r"\d+", side))) for side in sides)
        if bottom:
            yield Fraction(top, bottom)


def values_of(page, keys, among=""):
    """What stands under these covers, as pairs of a key and a text."""
    return {
        (key, text)
        for key in keys
        for text in page.locator(f'[data-metric="{key}"]{among}').all_text_contents()
        if re.fullmatch(r"[\d.,]+", text)
    }


def _tells(text, value):
    if re.search(rf"(?<![\d.,]){re.escape(value)}(?![\d]|[.,]\d)", text):
        return True
    number = Fraction(value.replace(",", ""))
    close = Fraction(1, 1999)
    return any(abs(each - n) < close for each in _numbers(text) for n in (number, 1 - number))


def _equivalents(key):
    return next((group for group in EQUIVALENT if key in group), {key})


def is_a_passing_rate(key, text):
    """While the threshold is played, each rate passes any value, the AUC's too."""
    names_a_rate = re.search("Precision|Recall|FPR|False positive rate|Accuracy|F1", text)
    return key == "roc_auc" and names_a_rate and not re.search("(?i)AUC|area", text)


def leaks(pieces, values):
    """Another metric may have the same value by chance."""
    return {
        (key, value, text)
        for key, value in values
        for text, owners in pieces
        if (not owners or _equivalents(key) & set(owners.split())) and _tells(text, value)
    }
