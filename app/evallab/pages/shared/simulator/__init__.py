"""The simulated dataset: its settings in a link, its sliders, and their requests."""
