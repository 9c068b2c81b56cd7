import tomllib
from pathlib import Path

import pytest

from evallab.core.display.palette import PALETTE

SURFACES = ("paper", "panel")
NOT_TEXT = {*SURFACES, "rule", "edge"}


def luminance(colour):
    """As WCAG 2.2 defines it."""
    channels = [int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("side", [0, 1], ids=["light", "dark"])
@pytest.mark.parametrize("surface", SURFACES)
def test_text_and_outlines_meet_wcag_aa(side, surface):
    ground = PALETTE[surface][side]
    weak = {name for name, pair in PALETTE.items() if contrast(pair[side], ground) < 4.5}
    assert weak <= NOT_TEXT
    assert contrast(PALETTE["edge"][side], ground) >= 3


def test_streamlits_theme_has_the_same_colours():
    config = tomllib.loads((Path(__file__).parents[2] / "app/.streamlit/config.toml").read_text())
    for side, theme in enumerate((config["theme"]["light"], config["theme"]["dark"])):
        assert theme["backgroundColor"] == PALETTE["paper"][side]
        assert theme["textColor"] == PALETTE["ink"][side]
