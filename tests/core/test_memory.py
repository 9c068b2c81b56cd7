"""The default for uploads is half of what is left after 350 MB, and at most 2,048 MB."""

import subprocess
import sys

import pytest

from evallab.core import memory

MB = 2**20


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def set_up(megabytes, groups="0::/", **files):
        sizes = {"SC_PAGE_SIZE": MB, "SC_PHYS_PAGES": megabytes}
        monkeypatch.setattr(memory.os, "sysconf", sizes.get)
        monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
        monkeypatch.setattr(memory, "_ALL_GROUPS", tmp_path)
        for name, text in {"own": groups, **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return set_up


@pytest.mark.parametrize(
    ("megabytes", "expected"), [(256, 16), (690, 170), (2700, 1175), (64_000, 2048)]
)
def test_it_follows_the_machine(machine, megabytes, expected):
    machine(megabytes, **{"memory.max": "max"})
    assert memory.upload_megabytes() == expected


@pytest.mark.parametrize(
    ("groups", "file"),
    [
        ("0::/", "memory.max"),
        ("0::/system.slice/evallab.service", "system.slice/memory.max"),
        ("5:cpu,cpuacct:/docker/1f\n4:memory:/docker/1f", "memory/memory.limit_in_bytes"),
    ],
)
def test_it_follows_a_containers_or_a_services_limit(machine, groups, file):
    machine(64_000, groups, **{file: 1024 * MB})
    assert memory.upload_megabytes() == 337


def test_it_follows_the_limit_of_the_process():
    code = (
        f"import resource; resource.setrlimit(resource.RLIMIT_DATA, ({750 * MB},) * 2);"
        "from evallab.core.memory import upload_megabytes; print(upload_megabytes())"
    )
    assert subprocess.check_output([sys.executable, "-c", code]) == b"200\n"


def test_a_given_amount_wins(machine, monkeypatch):
    machine(690)
    monkeypatch.setenv("EVALLAB_UPLOAD_MEMORY", "4000")
    assert memory.upload_megabytes() == 4000
