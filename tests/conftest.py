import pytest
from playwright.sync_api import expect, sync_playwright
from streamlit import config
from streamlit.components.v2.component_manager import BidiComponentManager

from tests.browser.actions import wait_until_built
from tests.browser.harness import Server, launch_chromium
from tests.browser.other_browsers import run_firefox, run_webkit

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session", autouse=True)
def no_search_for_components():
    """Every AppTest would spend most of its time reading the metadata of installed packages."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            BidiComponentManager, "discover_and_register_components", lambda *_, **__: None
        )
        yield


@pytest.fixture(scope="session", autouse=True)
def no_collection_after_each_run():
    """As in the app's settings, which an AppTest does not read."""
    config.set_option("runner.postScriptGC", False)


@pytest.fixture(scope="session", autouse=True)
def not_the_real_state_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EVALLAB_STATE", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def firefox(tmp_path):
    with run_firefox(tmp_path) as send:
        yield send


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with run_webkit(tmp_path_factory.mktemp("home")) as driver:
        yield driver


@pytest.fixture
def visit(browser, server):
    """Opens a link as a new visitor. The test fails on any script error or server traceback."""
    contexts, errors, log_starts = [], [], {}

    def open_link(link, *, on=server, size=(1366, 768), prepare=None, **options):
        log_starts.setdefault(on, len(on.log))
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.on("weberror", lambda failure: errors.append(failure.error))
        if prepare:
            prepare(context)
        page = context.new_page()
        page.goto(f"{on.url}/{link}")
        wait_until_built(page)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert errors == []
    for visited, start in log_starts.items():
        assert "Traceback" not in visited.log[start:]
