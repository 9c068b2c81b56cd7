"""Probability by sampling, and by counting under a condition."""

from evallab.host.elements import heading, tabs
from evallab.pages.probability.condition import show_condition
from evallab.pages.probability.sampling import show_sampling

with heading():
    part = tabs({"sampling": "Draw at random", "condition": "Add a condition"})

if part == "sampling":
    show_sampling()
else:
    show_condition()
