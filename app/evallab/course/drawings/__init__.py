"""What the lessons draw, as HTML. A drawing keeps its shape from frame to frame, so it glides."""
