"""A gamepad for the tests."""

from pyglet.event import EventDispatcher
from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import Relation


class Pad:
    """A made-up device behind pyglet's own Controller, so that the game gets pyglet's own events."""

    BUTTONS = "a", "b", "x", "y", "start", "back", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"

    def __init__(self, game):
        self.game = game
        self.buttons = {name: Button(name) for name in self.BUTTONS}
        self.axes = {name: AbsoluteAxis(name[-1], -1000, 1000) for name in ("leftx", "lefty")}
        device = Device(None, "Test pad")
        device.get_controls = lambda: [*self.buttons.values(), *self.axes.values()]
        device.get_guid = lambda: "0"
        mapping = {name: Relation("button", index) for index, name in enumerate(self.buttons)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(self.axes)}
        self.controller = Controller(device, mapping | {"name": "Test pad", "guid": "0"})
        self.manager = Manager()
        game.window.gamepads.listen_to(self.manager)
        self.manager.dispatch_event("on_connect", self.controller)

    def tap(self, *names):
        for name in names:
            self.buttons[name].value = True
            self.buttons[name].value = False
            self.game.wait(0.02)

    def push(self, x, y=0):
        self.axes["leftx"].value, self.axes["lefty"].value = x * 1000, y * 1000


class Manager(EventDispatcher):
    event_types = ("on_connect", "on_disconnect")

    def get_controllers(self):
        return []
