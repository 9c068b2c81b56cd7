"""Figures of lines and markers, under overlays that follow a drag."""
