"""Which sheets a server offers: the bundled ones, and the lecturer's folder."""
