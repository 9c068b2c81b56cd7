"""What several topic pages use: the dataset menu, the visitor's data and the simulator."""
