import pytest
from streamlit import config
from streamlit.components.v2.component_manager import BidiComponentManager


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
