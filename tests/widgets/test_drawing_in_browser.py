"""Our drawing of a figure is plotly's drawing of it."""

import json
from importlib.resources import files

import numpy as np
import plotly.graph_objects as go
import pytest

from evallab.api.encoding import encode
from evallab.core.display.palette import PALETTE
from evallab.widgets.chart.frame import axis, figure, line_trace
from tests.your_data.browser_actions import move_to

CHARTED = "matrix compare costs base-rates f-scores probability train-test baselines calibration"
KEEP_FIGURES = """
  window.figures = new Map();
  const parse = JSON.parse;
  JSON.parse = (text) => parse(text, (_, value) => {
    if (value?.traces && value.margin) figures.set(JSON.stringify(value), value);
    return value;
  });
"""
# Places are in pixels from the box's corner, wherever either drawing keeps its transforms.
DRAW = """async ([figure, byPlotly]) => {
  const entry = document.getElementById('evallab-entry').href;
  const { draw } = await import(new URL('../../widgets/chart/drawing.js', entry));
  const box = document.body.appendChild(document.createElement('div'));
  box.className = 'lab';
  box.style = 'position: fixed; top: 0; left: 0; width: 640px; height: 400px';
  if (byPlotly) {
    figure.layout.font.family = getComputedStyle(box).getPropertyValue('--sans');
    await Plotly.newPlot(box, figure.data, figure.layout, { staticPlot: true });
  } else draw(figure, box);
  const all = (selector, within = box) => [...within.querySelectorAll(selector)];
  const centre = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const pen = (path) => {
    const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(path);
    return [stroke, strokeWidth, strokeDasharray];
  };
  // Plotly makes a path of each piece between two gaps.
  const walk = (paths) => Array.from({ length: 41 }, (_, step) => {
    const lengths = paths.map((path) => path.getTotalLength());
    let [left, i] = [(lengths.reduce((a, b) => a + b) * step) / 40, 0];
    while (i < paths.length - 1 && left > lengths[i]) left -= lengths[i++];
    const { x, y } = paths[i].getPointAtLength(left).matrixTransform(paths[i].getScreenCTM());
    return [x, y];
  });
  const lines = all('.trace').map((trace) => all('.js-line', trace)).filter((each) => each.length);
  const words = all(':is(.xtick, .ytick) text');
  const drawn = {
    pens: lines.map(([path]) => pen(path)),
    labels: words.map((text) => text.textContent),
    titles: all(':is(.xtitle, .ytitle)').map((text) => text.textContent).filter(Boolean),
    places: [...lines.flatMap(walk), ...all('.point').map(centre), ...words.map(centre)],
  };
  box.remove();
  return drawn;
}"""

DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
PLOTLY = files("plotly") / "package_data/plotly.min.js"


def drawn(page, shown, by_plotly=False):
    return page.evaluate(DRAW, [json.loads(encode(shown)), by_plotly])


def plotly_axis(axis):
    ticks = axis["ticks"] and {
        "tickvals": [tick["value"] for tick in axis["ticks"]],
        "ticktext": [tick["label"] for tick in axis["ticks"]],
        "showticklabels": any(tick["label"] for tick in axis["ticks"]),
    }
    title = {"text": axis["title"], "standoff": 6, "font_size": 13}
    fixed = {"range": axis["range"], "automargin": False, "zeroline": False}
    return {"title": title, **fixed, **(ticks or {})}


def plotly_trace(trace):
    series = trace["series"]
    if trace.get("dots"):
        return go.Scatter(x=trace["x"], y=trace["y"], mode="markers")
    line = {
        "color": PALETTE["edge" if series is None else f"series-{series}"][0],
        "dash": "dot" if series is None else DASHES[series],
        "width": trace.get("width", 1.25 if series is None else 2),
        "shape": "vh" if trace.get("steps") else "linear",
        # Plotly would leave out points that lie nearly in line.
        "simplify": False,
    }
    return go.Scatter(x=trace["x"], y=trace["y"], mode="lines", line=line)


def for_plotly(shown):
    whole = go.Figure([plotly_trace(trace) for trace in shown["traces"]])
    whole.update_layout(xaxis=plotly_axis(shown["x"]), yaxis=plotly_axis(shown["y"]))
    margin = {side[0]: pixels for side, pixels in shown["margin"].items()}
    whole.update_layout(margin=margin, template="none", margin_autoexpand=False, font_size=13)
    return whole.update_layout(showlegend=False, width=640, height=400).to_plotly_json()


def assert_as_plotly_draws_it(page, shown):
    if not page.evaluate("'Plotly' in window"):
        page.add_script_tag(path=str(PLOTLY))
    ours, plotlys = drawn(page, shown), drawn(page, for_plotly(shown), by_plotly=True)
    np.testing.assert_allclose(ours.pop("places"), plotlys.pop("places"), atol=0.75)
    assert ours == plotlys


def test_every_pages_figures_are_drawn_as_plotly_draws_them(visit):
    page = visit("threshold?data=spam", prepare=lambda it: it.add_init_script(KEEP_FIGURES))
    for route in CHARTED.split():
        move_to(page, route)
    figures = page.evaluate("[...figures.values()]")
    assert len(figures) >= 14
    for shown in figures:
        assert_as_plotly_draws_it(page, shown)


def test_gaps_steps_dashes_and_other_ranges_are_drawn_as_plotly_draws_them(visit):
    page = visit("glossary")
    heights = np.array([0.1, 0.7, np.nan, 0.2, 0.9, 0.35, np.nan])
    for low, high in ((-7, 13), (0.9991, 1), (-350, -20), (0, 2500)):
        x = np.linspace(low, high, len(heights))
        lines = [line_trace(x, heights, n, steps=n % 2 == 1) for n in range(6)]
        shown = figure(lines, axis("Score", low, high), axis("Value", 0, 1))
        assert_as_plotly_draws_it(page, json.loads(encode(shown)))


@pytest.mark.parametrize(
    ("low", "high"), [(0, 3e-200), (-1e300, 1e300), (1e9, 1e9 + 2), (0.3, 0.3 + 1e-9), (0, 5e6)]
)
def test_the_ticks_of_extreme_scores_stand_where_their_labels_say(visit, low, high):
    shown = figure([], axis("Score", low, high), axis("", 0, 1, {0: ""}))
    picture = drawn(visit("glossary"), shown)
    values = np.array([float(label.replace("−", "-")) for label in picture["labels"]])
    assert len(set(values)) >= 2
    start, end = shown["x"]["range"]
    expected = 46 + (values - start) / (end - start) * (640 - 46 - 8)
    assert [x for x, _ in picture["places"]] == pytest.approx(expected, abs=0.5)
