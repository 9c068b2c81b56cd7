"""Whatever is chosen last wins, whole, however quickly and on however slow a connection."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose, menu, metric, wait_until_built
from tests.browser.connection import Connection

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}
DELAY_REQUESTS = """{
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), %d) };
}"""
# Notes each option that becomes the chosen one, in `marked`.
WATCH_MARKS = """(group) => {
  window.marked = [];
  new MutationObserver(() => {
    const title = group.querySelector('[aria-checked="true"]')?.textContent;
    if (title !== marked.at(-1)) marked.push(title);
  }).observe(group, { subtree: true, attributeFilter: ["aria-checked"] });
}"""
PRESETS = {
    "Spam filter": {"data": "spam", "miss": "1", "alarm": "10"},
    "Card fraud": {"data": "fraud", "miss": "50", "alarm": "1"},
    "Pandemic: the individual": {"data": "pandemic", "miss": "1", "alarm": "5"},
    "Pandemic: public health": {"data": "pandemic", "miss": "20", "alarm": "1"},
}


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def radio(page, name, group=None):
    scope = page.get_by_role("radiogroup", name=group) if group else page
    return scope.get_by_role("radio", name=name, exact=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def held_up(visit, link, **options):
    """A page whose requests reach the server only on `release`."""
    connection = Connection()
    page = visit(link, prepare=connection, **options)
    connection.held = []
    return page, connection


@pytest.mark.parametrize("latency", [0, 300])
@pytest.mark.parametrize(
    "presets",
    [
        ["Card fraud", "Pandemic: the individual", "Pandemic: public health"],
        ["Pandemic: public health", "Card fraud", "Spam filter"],
    ],
)
def test_the_last_of_three_quick_presets_wins_whole(visit, presets, latency):
    page = visit("costs", prepare=lambda context: context.add_init_script(DELAY_REQUESTS % latency))
    page.get_by_role("radiogroup").evaluate(WATCH_MARKS)
    for place in [middle(radio(page, preset)) for preset in presets]:
        # Each press lasts the quarter of a second, so that replies also arrive during a press.
        page.mouse.click(*place, delay=250)
    wait_until_built(page)
    last = PRESETS[presets[-1]]
    assert query(page) == last
    # A reload would have lost the list.
    assert page.evaluate("marked") == presets
    fresh = visit("costs?data={data}&miss={miss}&alarm={alarm}".format(**last))
    for key in ("cost", "cheapest_threshold"):
        expect(metric(page, key)).to_have_text(metric(fresh, key).inner_text())
    expect(menu(page, "Data")).to_have_value(menu(fresh, "Data").input_value())


def test_a_finger_chooses_while_the_server_is_slow(visit):
    page, connection = held_up(visit, "costs", **PHONE)
    radio(page, "Card fraud").tap()
    expect(menu(page, "Data")).to_have_value("Card fraud (simulated)")
    # Its options are still the systems for spam.
    expect(menu(page, "System")).to_be_disabled()
    menu(page, "Data").tap()
    page.get_by_role("option", name="Breast cancer").tap()
    expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    connection.release()
    wait_until_built(page)
    assert query(page) == {"data": "breast-cancer", "miss": "50", "alarm": "1"}
    expect(menu(page, "System")).to_be_enabled()


def test_a_list_stays_open_and_keeps_the_focus_through_a_reply(visit):
    page, connection = held_up(visit, "threshold")
    choose(page, "Data", "Spam messages")
    menu(page, "Data").click()
    connection.release()
    expect(metric(page, "roc_auc")).to_have_text("0.970")
    page.get_by_role("option", name="100 example items").click()
    expect(metric(page, "roc_auc")).to_have_text("0.920")
    expect(menu(page, "Data")).to_be_focused()


def test_a_swap_takes_the_choices_that_are_not_yet_answered(visit):
    page, connection = held_up(visit, "probability?part=condition")
    swap = page.get_by_role("button", name="Swap the two")
    radio(page, "any item").click()
    expect(swap).to_be_disabled()
    radio(page, "not flagged", "Given that it is").click()
    for _ in range(3):
        swap.click()
    expect(radio(page, "not flagged", "The chance that it is")).to_be_checked()
    expect(radio(page, "positive", "Given that it is")).to_be_checked()
    connection.release()
    # Of the handout's 20 positives, 13 are not flagged.
    expect(metric(page, "probability")).to_have_text("0.650")


def test_two_systems_change_places_twice_before_a_reply(visit):
    page, connection = held_up(visit, "classes?data=reviews")
    choose(page, "System", "TextBlob")
    assert query(page) == {"data": "reviews", "system": "TextBlob", "versus": "VADER"}
    choose(page, "System", "VADER")
    connection.release()
    wait_until_built(page)
    assert query(page) == {"data": "reviews", "system": "VADER", "versus": "TextBlob"}
    expect(menu(page, "Beside")).to_have_value("TextBlob")


def test_the_controls_of_a_page_that_is_being_left_write_nothing(visit):
    """While the server is there, Streamlit takes that page away at once."""
    connection = Connection()
    page = visit("costs", prepare=connection)
    connection.cut()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.get_by_role("link", name="Teach", exact=True).click()
    page.mouse.click(*middle(radio(page, "Card fraud")))
    assert page.url.endswith("/teach")


def test_arrows_move_along_the_buttons_and_space_chooses(visit):
    page = visit("costs")
    radio(page, "Spam filter").press("ArrowLeft")
    expect(radio(page, "Pandemic: public health")).to_be_focused()
    assert query(page) == {}
    page.keyboard.press("Space")
    wait_until_built(page)
    assert query(page) == PRESETS["Pandemic: public health"]
    expect(radio(page, "Pandemic: public health")).to_be_focused()


def test_a_late_reply_undoes_no_typing(visit):
    page, connection = held_up(visit, "glossary?at=ways")
    search = page.get_by_label("Look up")
    search.press_sequentially("sensi")
    connection.release()
    search.press_sequentially("tivity")
    expect(page.locator("article h3")).to_have_text(["Recall"])
    expect(search).to_have_value("sensitivity")
    page.wait_for_url("**/glossary?q=sensitivity")


def test_the_fold_is_in_the_link_and_stays_open_through_replies(visit):
    page = visit("classes")
    page.get_by_text("Macro, micro and weighted").click()
    page.wait_for_url("**/classes?more=1")
    radio(page, "E-mail triage").click()
    wait_until_built(page)
    expect(metric(page, "kappa")).to_be_visible()
    page.get_by_text("Macro, micro and weighted").click()
    page.wait_for_url("**more=0**")
    expect(metric(page, "kappa")).to_be_hidden()
