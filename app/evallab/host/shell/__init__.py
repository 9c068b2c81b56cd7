"""What surrounds every page: the menu, the controls, present mode and sharing."""
