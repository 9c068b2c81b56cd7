"""A page's websocket, which a test can cut, or hold up without the page knowing."""

import re


class Connection:
    """Give it to `visit` as `prepare`. While `held` is a list, the page's requests wait in it."""

    def __init__(self):
        self.is_cut = False
        self.held = None

    def __call__(self, context):
        context.route_web_socket(re.compile("stream"), self.connect)

    def connect(self, socket):
        if self.is_cut:
            socket.close()
            return
        self.socket, self.server = socket, socket.connect_to_server()
        socket.on_message(self.pass_on)

    def pass_on(self, message):
        if self.held is None:
            self.server.send(message)
        else:
            self.held.append(message)

    def cut(self):
        self.is_cut = True
        self.server.close()
        self.socket.close()

    def release(self):
        held, self.held = self.held, None
        for message in held:
            self.server.send(message)
