"""What a visitor does and sees, in the terms that the pages promise."""

from playwright.sync_api import expect

from evalcore import CELLS
from evallab.core.display.notation import decimal


def metric(scope, key):
    return scope.locator(f'[data-metric="{key}"]')


def cell(scope, name):
    return scope.locator(f'[data-cell="{name}"]')


def cell_input(scope, name):
    """Unlike `cell`, this waits for the editor while another page is still showing."""
    return scope.locator(f'input[data-cell="{name}"]')


def threshold_slider(page):
    return page.get_by_role("slider", name="Threshold", exact=True)


def wait_until_built(page):
    """Python has answered the link, its widgets stand, and Streamlit's elements have loaded."""
    page.locator("html[data-built]:not([data-outdated])").wait_for(state="attached")
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)


def wait_for_charts(page):
    """One that is far off the screen may be drawn only when it comes near."""
    place = page.evaluate("document.querySelector('.stMain').scrollTop")
    for plot in page.locator(".chart:visible .plot").all():
        if not plot.locator(".main-svg").count():
            plot.evaluate("node => node.scrollIntoView({block: 'center'})")
            plot.locator(".main-svg").first.wait_for(state="attached")
    page.evaluate("place => document.querySelector('.stMain').scrollTo(0, place)", place)


def menu(page, label):
    """Its value is the chosen option's title."""
    return page.get_by_role("combobox", name=label, exact=True)


def choose(page, label, title):
    menu(page, label).scroll_into_view_if_needed()
    # The scroll is reported a frame later, and would close the list.
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    menu(page, label).click()
    menu(page, label).get_by_role("option", name=title, exact=True).click()


def point_at(locator, x, y=0.5, steps=1):
    """Moves the mouse to a place given as shares of an element's box."""
    box = locator.bounding_box()
    locator.page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=steps)


def grab(locator, x, y=0.5):
    """Presses the mouse and keeps it down; end with `page.mouse.up()`."""
    locator.scroll_into_view_if_needed()
    point_at(locator, x, y)
    locator.page.mouse.down()


def expect_cells(scope, counts):
    for name in CELLS:
        expect(cell(scope, name)).to_have_text(str(getattr(counts, name)))


def expect_metrics(scope, source, *keys):
    """The page shows what evalcore's `source` gives for these keys."""
    for key in keys:
        expect(metric(scope, key)).to_have_text(decimal(getattr(source, key)))
