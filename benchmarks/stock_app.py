"""The baseline: the threshold page built the usual way, with a slider, charts and scikit-learn."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st
from numpy.typing import NDArray
from sklearn import metrics

from evallab.core.data.bundled import bundled_datasets
from evallab.core.data.simulated import simulate


@st.cache_data
def load(size: int) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    dataset = bundled_datasets()["spam"]
    if size:
        dataset = simulate(separation=1.5, spread=1, prevalence=0.3, size=size, seed=1)
    return dataset.scored[0].is_positive, dataset.scored[0].scores.astype(float)


def curve(x: NDArray[np.float64], y: NDArray[np.float64], point: tuple[float, float]) -> go.Figure:
    # Thinned as a careful author would: a million points would stall the browser.
    every = max(1, len(x) // 1000)
    marker = go.Scatter(x=[point[0]], y=[point[1]], mode="markers")
    return go.Figure([go.Scatter(x=x[::every], y=y[::every]), marker])


gold, scores = load(int(st.query_params.get("size", 0)))
threshold = st.slider("Threshold", 0.0, 1.0, 0.5, 0.001)
tn, fp, fn, tp = metrics.confusion_matrix(gold, scores >= threshold).ravel()
precision, recall, fpr = tp / max(tp + fp, 1), tp / (tp + fn), fp / (fp + tn)
numbers = {
    "Precision": precision,
    "Recall": recall,
    "FPR": fpr,
    "Accuracy": (tp + tn) / len(gold),
    "F1": 2 * tp / (2 * tp + fp + fn),
    "AUC": metrics.roc_auc_score(gold, scores),
    "Average precision": metrics.average_precision_score(gold, scores),
}
for column, (name, value) in zip(st.columns(len(numbers)), numbers.items(), strict=True):
    column.metric(name, f"{value:.3f}")
st.markdown(f"TN {tn}, FP {fp}, FN {fn}, TP {tp}")

edges = np.linspace(0, 1, 101)
bars = [go.Bar(x=edges, y=np.histogram(scores[gold == kind], edges)[0]) for kind in (True, False)]
precisions, recalls, _ = metrics.precision_recall_curve(gold, scores)
fprs, tprs, _ = metrics.roc_curve(gold, scores)
figures = (
    go.Figure(bars).add_vline(threshold),
    curve(fprs, tprs, (fpr, recall)),
    curve(recalls, precisions, (recall, precision)),
)
for position, (column, figure) in enumerate(zip(st.columns(3), figures, strict=True)):
    column.plotly_chart(figure, key=f"figure-{position}")
