"""For `streamlit run app/streamlit_app.py`. `evallab serve` has more options."""

import streamlit as st

from evallab.host.server.application import SETUP
from evallab.host.server.main import main

app = st.App(main, **SETUP)
# In place of Streamlit's welcome message, which is off.
print(f"evallab is on {st.get_option('server.address')}, port {st.get_option('server.port')}.")
