"""Starts the app and serves its files."""
