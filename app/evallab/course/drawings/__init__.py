"""What the lessons draw, as HTML. Frames share their structure, so that CSS can animate them."""
