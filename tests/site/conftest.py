from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.browser.file_host import FileHost
from tests.site.exporting import evallab

RESOURCE = "pluginfile.php/7/mod_resource/content"


@dataclass(frozen=True)
class Hosted:
    url: str
    # The same files after an update in Moodle, and as another course.
    updated: str
    other: str
    folder: Path
    host: FileHost
    log = ""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bundled course as a Moodle File resource."""
    top = tmp_path_factory.mktemp("host")
    folder = top / RESOURCE / "1"
    result = evallab("site", folder)
    assert result.exit_code == 0, result.output
    (top / RESOURCE / "2").symlink_to(folder)
    (top / "other").symlink_to(folder)
    with FileHost(top) as host:
        yield Hosted(
            url=f"{host.url}/{RESOURCE}/1",
            updated=f"{host.url}/{RESOURCE}/2",
            other=f"{host.url}/other",
            folder=folder,
            host=host,
        )
