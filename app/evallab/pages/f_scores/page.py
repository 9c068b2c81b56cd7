"""Drag β, and watch Fβ travel from precision to recall while their arithmetic mean stays put."""

from evalcore import CELLS, Counts
from evallab.host.elements import current_link, heading, lead, show, try_this
from evallab.pages.f_scores.means import BETAS, EXAMPLES, MOST_ITEMS, beta_bulk, beta_stop
from evallab.pages.f_scores.prompts import prompts
from evallab.widgets.core.payload import Widget

heading()
link, usual = current_link(), vars(EXAMPLES["Classifier A"])
counts = Counts(**{cell: link.integer(cell, usual[cell], 0, MOST_ITEMS) for cell in CELLS})
beta = float(link.thousandths("beta", BETAS[0], BETAS[-1]) or 1)

lead(
    "F1 is the harmonic mean of precision and recall. It stays near the lower of the two. "
    "Drag β to make one matter more."
)
start = {"stop": beta_stop(beta), "counts": vars(counts)}
show(Widget("pages/f_scores/beta", start, beta_bulk()))

try_this(*prompts())
