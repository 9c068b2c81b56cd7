"""How metrics are shown, on any page and in any export: symbols, working and colours."""
