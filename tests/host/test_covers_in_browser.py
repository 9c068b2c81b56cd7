"""While a value is covered, nothing that a page shows or says gives it away."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from evallab.tours.library import tours
from tests.browser.actions import metric, threshold_slider
from tests.host.covers import READ, is_a_passing_rate, leaks, values_of
from tests.tours.steps import step_number
from tests.your_data.browser_actions import upload

# A slow connection, on which each of the server's messages gets a frame of its own.
ONE_MESSAGE_A_FRAME = """{
  const listen = WebSocket.prototype.addEventListener;
  const queue = [];
  WebSocket.prototype.addEventListener = function (type, listener, ...rest) {
    const later = (event) => queue.push(() => listener(event));
    listen.call(this, type, type === 'message' ? later : listener, ...rest);
  };
  const passOn = () => {
    queue.shift()?.();
    requestAnimationFrame(passOn);
  };
  passOn();
}"""
SETTLED = """document.querySelector('html[data-built]:not([data-outdated])') !== null
  && !document.querySelector('[data-stale="true"], [data-testid="stSkeleton"]')"""
EVERY_FRAME = f"""{{
  let last;
  const watch = () => {{
    const frame = JSON.stringify([location.href, {SETTLED}, ({READ})()]);
    if (frame !== last) noteFrame(JSON.parse(frame));
    last = frame;
    requestAnimationFrame(watch);
  }};
  requestAnimationFrame(watch);
}}"""

# `only=` leaves out the row of a system that is not ticked.
IN_A_LISTED_PART = ":is([data-shown], [data-shown] *):not(tr:has(input:not(:checked)) *)"


def query_of(link):
    return {name: values[0] for name, values in parse_qs(urlsplit(link).query).items()}


def covered_in(link):
    return [key for key in query_of(link).get("cover", "").split(",") if key]


class Lecture:
    """Presents a tour, and keeps all that each frame has shown."""

    def __init__(self, visit, name):
        self.steps = dict(enumerate(tours().by_name[name].steps, 1))
        # By step: the covered values, and the texts that tell them after the reveal.
        self.frames, self.values, self.revealed = [], {}, {}
        self.page = visit(f"?tour={name}&present=1", prepare=self.watch)
        self.arrive(1)

    def watch(self, context):
        context.expose_function("noteFrame", lambda frame: self.frames.append(frame))
        context.add_init_script(ONE_MESSAGE_A_FRAME)
        context.add_init_script(EVERY_FRAME)

    def arrive(self, number):
        step = self.steps[number]
        expect(self.page.locator(".tour p")).to_have_text(step.caption)
        self.page.locator(f".st-key-page-{step.route}").wait_for()
        self.page.wait_for_function(SETTLED)
        self.values[number] = values_of(self.page, covered_in(step.link))

    def press(self, key, arriving):
        self.page.keyboard.press(key)
        self.arrive(arriving)

    def leaks(self):
        """A step's values are secret from the first frame of its link to the last of its view."""
        found, leaving = set(), 0
        for link, is_settled, pieces in self.frames:
            number = int(query_of(link).get("step", 0))
            is_on_its_way = not urlsplit(link).path.strip("/")
            secret = number if covered_in(link) or is_on_its_way else 0
            leaving = secret if is_settled else leaving
            own, earlier = (leaks(pieces, self.values.get(n, ())) for n in (secret, leaving))
            # The next view, which is being built meanwhile, may have the same number.
            found |= {(number, *leak) for leak in own | earlier & self.revealed.get(leaving, set())}
        # A played view stays on screen until the step before or after it has arrived.
        played = {
            n + by for n, step in self.steps.items() if "Play" in step.press for by in (-1, 0, 1)
        }
        return {
            (number, key, value, text)
            for number, key, value, text in found
            if not (number in played and is_a_passing_rate(key, text))
        }


@pytest.mark.parametrize("name", tours().by_name)
def test_no_frame_of_a_bundled_tour_shows_a_covered_value(visit, name):
    lecture = Lecture(visit, name)
    page, last = lecture.page, len(lecture.steps)
    for number, step in lecture.steps.items():
        for _ in step.press:
            lecture.press("PageDown", number)
        if covered_in(step.link):
            assert lecture.values[number]
            page.reload()
            lecture.arrive(number)
            # A reload forgets what has been pressed.
            for _ in range(len(step.press) + 1):
                lecture.press("PageDown", number)
            assert not covered_in(page.url)
            # What the test looks for is there to be found.
            found = lecture.revealed[number] = leaks(page.evaluate(READ), lecture.values[number])
            shown = values_of(page, covered_in(step.link), IN_A_LISTED_PART)
            assert shown and shown <= {(key, value) for key, value, _ in found}
        if number < last:
            lecture.press("PageDown", number + 1)
    for number in range(last - 1, 0, -1):
        lecture.press("PageUp", number)
    for number in range(2, last + 1):
        page.go_back()
        lecture.arrive(number)
    assert not lecture.leaks(), "\n".join(map(str, sorted(lecture.leaks())))


@pytest.mark.parametrize("name", tours().by_name)
def test_a_steps_covers_hold_on_its_whole_page_until_the_reveal(visit, server, name):
    page = visit("matrix")
    for number, step in enumerate(tours().by_name[name].steps, 1):
        if not covered_in(step.link):
            continue
        page.goto(f"{server.url}/{step.link}&tour={name}&step={number}&present=1")
        page.get_by_role("button", name="Show all").click()
        expect(page.locator("h1")).to_be_visible()
        page.wait_for_function(SETTLED)
        values = values_of(page, covered_in(step.link))
        assert values and leaks(page.evaluate(READ), values) == set(), number
        page.get_by_role("button", name="Reveal").last.click()
        page.wait_for_function(SETTLED)
        found = {(key, value) for key, value, _ in leaks(page.evaluate(READ), values)}
        assert found == values, number


def test_a_link_to_a_step_shows_no_value_on_the_way_in(visit, server):
    """The start page, which such a link opens first, has the precision that this step asks for."""
    lecture = Lecture(visit, "data-science")
    number = step_number("Back to our matrix")
    lecture.page.goto(f"{server.url}/?tour=data-science&step={number}&present=1")
    lecture.arrive(number)
    assert ("precision", "0.700") in lecture.values[number]
    assert lecture.leaks() == set()


# With numbers that do not agree by chance.
COUNTS = "tp=101&fp=37&fn=59&tn=463"
VIEWS = [
    "?t=0.3",
    f"matrix?{COUNTS}&more=1&pins=101.37.59.463",
    "search?size=1000",
    "search?returned=2,4,5,6,7,9,10,12,13,16,18,20,21,22,26,29",
    "classes?more=1&cells=101,37,59,463&shares=system",
    "classes?more=1&cells=101,131,11,59,463,23,7,183,211&shares=gold",
    "probability?source=data&watch=precision",
    "probability?part=condition",
    "threshold?data=credit-default&t=0.33",
    "compare?data=fraud&recall=0.8",
    "compare?data=reviews",
    "f-scores?tp=20&fp=80&fn=0&tn=0",
    "base-rates?test=B&prevalence=0.3",
    "costs",
    "train-test",
    "calibration?data=credit-default&amount=2",
]


def leaks_of_each_cover(page):
    """Covers the page's metrics one at a time, with a click as a lecturer does."""
    page.get_by_role("button", name="Present").click()
    found = set()
    keys = page.locator("[data-metric]").evaluate_all("all => all.map((n) => n.dataset.metric)")
    assert keys
    for key in sorted(set(keys)):
        values = {each for each in values_of(page, [key]) if each[1] not in ("0.000", "1.000")}
        metric(page, key).first.dispatch_event("click")
        expect(metric(page, key).first).to_be_hidden()
        # With the prose, as on the phones that the link is shared with.
        page.get_by_role("button", name="Exit").click()
        found |= leaks(page.evaluate(READ), values)
        page.get_by_role("button", name="Present").click()
        metric(page, key).first.dispatch_event("click")
        expect(page).not_to_have_url(re.compile("cover="))
    return found


@pytest.mark.parametrize("link", VIEWS)
def test_no_metric_of_a_page_can_be_read_elsewhere_on_it(visit, link):
    assert leaks_of_each_cover(visit(link)) == set()


def test_the_figure_of_intervals_is_covered_with_its_labels(visit):
    page = visit("your-data?cover=accuracy")
    upload(page, "gold,a,b\n1,1,1\n0,0,1\n1,0,0\n0,0,0\n1,1,0\n0,0,0\n1,1,1\n")
    label = page.locator(".st-key-figure .annotation-text").first
    expect(label).to_contain_text("0.857")
    assert leaks(page.evaluate(READ), {("accuracy", "0.857")}) == set()
    page.keyboard.press("c")
    expect(label).to_be_visible()


@pytest.mark.parametrize(
    ("link", "telling"),
    [
        ("search?cover=recall", "text=Recall = 3/6"),
        ("probability?part=condition&cover=probability", ".known"),
        ("probability?part=condition&cover=precision", "[data-metric=probability]"),
        ("train-test?cover=test_accuracy", ".depths .trace:last-child"),
        ("train-test?cover=train_accuracy", ".depths .trace1"),
        ("train-test?cover=test_accuracy", "[data-metric=gap] >> nth=0"),
        ("train-test?cover=gap", ".depths .mark >> nth=0"),
        ("matrix?cover=recall", ".roc-space .mark.point:not(.pinned)"),
        ("matrix?cover=specificity", ".roc-space .mark.point:not(.pinned)"),
        ("matrix?tp=5&fp=1&fn=0&tn=9999&cover=fpr", ".metric[data-covers=fpr] >> text=≈"),
        ("threshold?cover=fpr", ".results .mark.point >> nth=0"),
        ("threshold?cover=precision", ".results .mark.point >> nth=1"),
        ("threshold?cover=precision", ".rates-chart .trace0"),
        ("compare?cover=recall", ".view-compare .slider-track"),
        ("compare?cover=roc_auc", "[data-metric=roc_auc_interval] >> nth=0"),
        ("base-rates?cover=precision", ".view-prevalence p.says"),
        ("base-rates?cover=fpr", "[data-held=specificity] .slider-track"),
        ("f-scores?cover=arithmetic_mean", ".ranking >> text=0.750"),
        ("f-scores?cover=precision", ".ranking >> text=0.700"),
        ("costs?cover=cost", ".cost-chart .mark.pinned"),
        ("costs?cover=cost", ".bill .equation .term >> nth=2"),
    ],
)
def test_a_cover_hides_what_would_give_the_value_away(visit, link, telling):
    page = visit(link)
    expect(page.locator(telling)).to_have_css("visibility", "hidden")
    page.keyboard.press("C")
    expect(page.locator(telling)).to_be_visible()


def test_a_click_on_a_complement_reveals_both(visit):
    page = visit("matrix?cover=accuracy,precision")
    expect(metric(page, "error_rate")).to_be_hidden()
    page.locator('.metric[data-covers="error_rate"]').click()
    expect(metric(page, "accuracy")).to_be_visible()
    expect(metric(page, "error_rate")).to_be_visible()
    expect(page).to_have_url(re.compile("cover=precision$"))


@pytest.mark.parametrize(
    "link",
    ["matrix?tp=20&fp=0&fn=0&tn=80&cover=f1", "compare?at=pairs&cover=roc_auc"],
)
def test_the_example_called_perfect_is_lit_only_after_the_reveal(visit, link):
    page = visit(link)
    perfect = page.get_by_role("button", name="Perfect")
    perfect.click()
    expect(perfect).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("c")
    expect(perfect).to_have_attribute("aria-pressed", "true")


def test_the_line_waits_in_the_middle_while_the_cheapest_threshold_is_covered(visit):
    page = visit("costs?cover=cheapest_threshold")
    cheapest = metric(page, "cheapest_threshold").text_content()
    assert cheapest != "0.5"
    expect(page.locator(".grip")).to_have_text("predict spam if ≥ 0.5")
    expect(page.get_by_text("Your line costs")).to_be_hidden()
    expect(page.locator(".cost-chart .overlay")).to_be_hidden()
    page.keyboard.press("c")
    expect(page.locator(".grip")).to_have_text(f"predict spam if ≥ {cheapest}")


def test_the_threshold_speaks_a_metric_again_once_it_is_revealed(visit):
    page = visit("threshold?t=0.2&cover=recall")
    spoken = threshold_slider(page).get_attribute("aria-valuetext")
    assert "Precision 0.600" in spoken
    assert "Recall" not in spoken
    page.keyboard.press("c")
    expect(threshold_slider(page)).to_have_attribute("aria-valuetext", re.compile("Recall 0.900"))
