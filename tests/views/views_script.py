"""Several views on one page."""

import numpy as np
import streamlit as st

from evalcore import Counts
from evallab import CompareView, MatrixView, ThresholdView

ODD = "</script><b>"
random = np.random.default_rng(0)
is_positive, scores = random.random(5000) < 0.3, random.random(5000)
gold = np.where(is_positive, ODD, "ham")

# Rules that would wreck a view, and a class that a view's rules would change.
st.html(
    "<style>td, .track { display: none } .stMain { letter-spacing: 9px }</style>"
    '<p class="button" id="hosts">Plain</p>'
)
size = 100 if st.checkbox("Fewer items") else 5000

first = ThresholdView(gold[:size], scores[:size], ODD).show(key="first")
second = ThresholdView(gold, scores, ODD, notation="system-rows").show(key="second")
matrix = MatrixView(Counts(tp=7, fp=3, fn=13, tn=77), ODD).show(key="matrix")
compare = CompareView(gold, {ODD: scores, "other": 1 - scores}, ODD).show(key="compare")
st.text(f"first {first.threshold} {first.counts}")
st.text(f"second {second.threshold}")
st.text(f"matrix {matrix.counts} pins {len(matrix.pins)}")
st.text(f"compare {compare.recall} {compare.shown}")
