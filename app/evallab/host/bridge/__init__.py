"""All that rests on Streamlit's internals, and the line between a page and its widgets."""
