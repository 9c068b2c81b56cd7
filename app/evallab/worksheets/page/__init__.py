"""A worksheet on screen: its page, its widget and the requests that check answers."""
