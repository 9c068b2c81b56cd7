"""One folder a topic: its script, page.py, and what only that page needs."""
