"""The drag in a stock Firefox, which Playwright cannot drive, by WebDriver BiDi."""

import json

SHOWN = """new Promise((done) => {
  const look = () => {
    const slider = document.querySelector('[role=slider]');
    if (!slider || !document.querySelector('.main-svg')) return setTimeout(look, 100);
    const cells = [...document.querySelectorAll('[data-cell]')].map((cell) => cell.textContent);
    done(JSON.stringify({box: slider.getBoundingClientRect(), cells}));
  };
  look();
})"""


def test_the_numbers_move_before_the_release(firefox, server):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=f"{server.url}/threshold", wait="complete")

    def shown():
        reply = firefox(
            "script.evaluate", expression=SHOWN, target={"context": tab}, awaitPromise=True
        )
        return json.loads(reply["result"]["value"])

    box = shown()["box"]
    start, end = (
        {"type": "pointerMove", "x": box["x"] + share * box["width"], "y": box["y"] + 20}
        for share in (0.5, 0.2)
    )
    moves = [start, {"type": "pointerDown", "button": 0}, {**end, "duration": 300}]
    assert shown()["cells"] == ["77", "3", "13", "7"]
    firefox(
        "input.performActions",
        context=tab,
        actions=[{"type": "pointer", "id": "mouse", "actions": moves}],
    )
    assert shown()["cells"] == ["68", "12", "2", "18"]
