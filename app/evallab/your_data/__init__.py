"""The page that reads a visitor's own results."""
