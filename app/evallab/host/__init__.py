"""All that knows Streamlit: the server, the link, the elements of a page and the menu."""
