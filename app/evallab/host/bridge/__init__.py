"""All that rests on Streamlit's internals, and the connection between a page and its widgets."""
