"""A slow device lets the working wait, and never shows numbers of two thresholds at once."""

import pytest
from playwright.sync_api import expect

from evallab.core.data.bundled import bundled_datasets
from tests.browser.actions import cell, grab, point_at, threshold_slider

SPAM = bundled_datasets()["spam"].scored[0]

# The page times its frames by this clock, so the machine's own speed decides nothing.
CLOCK = "let now = 0; performance.now = () => (now += {step});"
# A move on every frame, and what is legible just before the next.
DRAG = """async (track) => {
  const box = track.getBoundingClientRect(), frames = [];
  const seen = (selector) => {
    const node = document.querySelector(`.view-threshold ${selector}`);
    const { top, bottom } = node.getBoundingClientRect();
    const isShown = node.checkVisibility({ visibilityProperty: true });
    return isShown && top < innerHeight && bottom > 0 ? node.textContent : null;
  };
  for (let i = 0; i < 30; i++) {
    const place = { clientX: box.left + box.width * (0.2 + i / 50), clientY: box.top };
    track.dispatchEvent(new PointerEvent("pointermove", { ...place, buttons: 1 }));
    await new Promise(requestAnimationFrame);
    frames.push({
      threshold: Number(track.ariaValueNow),
      recall: seen('[data-metric="recall"]'),
      working: seen('.working [data-covers="recall"] .numbers .term'),
      tp: seen('[data-cell="tp"]'),
      written: document.querySelector('[data-cell="tp"]').textContent,
    });
  }
  return frames;
}"""


def caught(threshold):
    return int((SPAM.scores[SPAM.is_positive] >= threshold).sum())


def dragged(visit, milliseconds, height):
    clock = CLOCK.format(step=milliseconds)
    page = visit("threshold?data=spam", size=(390, height))
    page.evaluate(f"() => {{ {clock} }}")
    grab(threshold_slider(page), 0.5)
    return page, threshold_slider(page).evaluate(DRAG)


@pytest.mark.parametrize("height", [720, 1100])
def test_results_keep_up_and_the_working_is_right_or_hidden(visit, height):
    page, frames = dragged(visit, 30, height)
    for frame in frames:
        tp = caught(frame["threshold"])
        assert frame["recall"] == f"{tp / SPAM.is_positive.sum():.3f}"
        assert frame["working"] in (None, str(tp))
        assert frame["tp"] == (str(tp) if height == 1100 else None)
    assert any(frame["working"] is None for frame in frames)
    is_skipped = any(frame["written"] != str(caught(frame["threshold"])) for frame in frames)
    assert is_skipped == (height == 720)

    # The finger rests, without letting go.
    tp = str(caught(frames[-1]["threshold"]))
    working = page.locator('.working [data-covers="recall"] .numbers .term').first
    for number in (working, cell(page, "tp")):
        expect(number).to_be_visible()
        expect(number).to_have_text(tp)
    point_at(threshold_slider(page), 0.5)
    page.mouse.up()
    assert working.inner_text() == str(caught(0.5))


def test_a_fast_device_updates_everything_on_every_frame(visit):
    _, frames = dragged(visit, 1, 720)
    for frame in frames:
        assert frame["working"] == frame["written"] == str(caught(frame["threshold"]))
