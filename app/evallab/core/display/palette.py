"""The colours of screen and print, as (light, dark). Each reads as text on its own paper."""

PALETTE = {
    "paper": ("#fdfcf9", "#14171c"),
    "panel": ("#f3f1ea", "#1e232b"),
    "ink": ("#1d2330", "#e9ebef"),
    "muted": ("#575e6c", "#a6aebb"),
    "rule": ("#e0ddd3", "#323945"),
    "edge": ("#84898f", "#737c8a"),
    "accent": ("#1d4f91", "#8fbcf7"),
    "good": ("#176b47", "#6fd3a3"),
    "bad": ("#ad2b24", "#ff9c94"),
    # One colour for each kind of cell, apart in lightness as well as in hue.
    "tp": ("#005fa3", "#66b8f5"),
    "fp": ("#a84700", "#f7a44f"),
    "fn": ("#8a1f63", "#f09ccd"),
    "tn": ("#59626e", "#a3adba"),
    # Systems and other series, which also differ by dash.
    "series-0": ("#1d2330", "#e9ebef"),
    "series-1": ("#00766c", "#4fd1c0"),
    "series-2": ("#6d45c4", "#b9a0ff"),
    "series-3": ("#856300", "#e3c350"),
    "series-4": ("#b3304a", "#ff8fa3"),
    "series-5": ("#3f6f12", "#a5d86e"),
}
