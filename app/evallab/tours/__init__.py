"""Guided tours: their files, and the bar that steps through one."""
