"""The phones' page at /vote. It is a plain document, without Streamlit."""
