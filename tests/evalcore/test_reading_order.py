import re
from pathlib import Path

import evalcore
from tests.test_layers import imports

FOLDER = Path(evalcore.__file__).parent
ORDER = re.findall(r"(?m)^    (\w+) ", evalcore.__doc__)


def test_the_order_lists_every_file():
    assert sorted(ORDER) == sorted(path.stem for path in FOLDER.glob("[!_]*.py"))


def test_each_file_imports_only_earlier_ones():
    for place, name in enumerate(ORDER):
        names = imports(FOLDER / f"{name}.py", "evalcore")
        used = {each.split(".")[1] for each in names if each.startswith("evalcore.")}
        assert used <= set(ORDER[:place]), name
