"""Datasets: their common shape, the bundled ones and the simulated one."""
