"""The hint's way past the Minotaur. It is planned afresh, a slice per frame, as both of them move."""

from game.maze.grids.grid import Room
from game.maze.work import Job
from game.rules.escape import Action
from game.rules.hazards.minotaur import Evasion, Minotaur
from game.rules.run import Run
from game.ui.play.hint.overlay import Link, Overlay

PLANNING_SECONDS = 0.004  # of a frame


class EscapeWay:
    """The next leg ends where the player has to wait, turn back, dig, or reach a key or a lever."""

    def __init__(self, run: Run, minotaur: Minotaur) -> None:
        self._run = run
        self._evasion = Evasion(minotaur, run.walker)
        self._planning = Job(self._evasion.replan())
        self._shown: list[Action] = []
        self._shown_from: Room | None = None
        self.overlay = Overlay(run.maze)
        self.first_rooms: list[Room] = []

    def is_lit(self, link: Link) -> bool:
        return set(link) == set(self.first_rooms)

    def extend(self, up_to: int | None) -> None:
        """Plan for a moment, and show the way as it now stands, up to so many steps."""
        if self._planning.done and self._evasion.is_outdated:
            self._planning = Job(self._evasion.replan())
        self._planning.run(PLANNING_SECONDS)
        actions = self._actions_ahead()[:up_to]
        if actions != self._shown or self._run.walker.room != self._shown_from:
            self._show(actions)

    def remove(self) -> None:
        self._planning.cancel()

    def _actions_ahead(self) -> list[Action]:
        """The plan from the player's next room on. A plan that the player has left is not shown."""
        escape = self._evasion.escape
        actions = list(escape.actions) if escape else []
        states = [action.state for action in actions]
        state = self._run.walker.next_state
        return actions[states.index(state) :] if state in states else []

    def _show(self, actions: list[Action]) -> None:
        walker = self._run.walker
        self._shown = actions
        self._shown_from = walker.room
        self.overlay = Overlay(self._run.maze)
        # The step under way is tied to the player, so the scene draws it.
        self.first_rooms = (
            [walker.room, walker.arriving] if actions and walker.arriving != walker.room else []
        )
        leg = {walker.next_state.room}
        is_next_leg = True
        for state, move, _until in actions:
            if move is None:
                self.overlay.add_wait(state.room)
                is_next_leg = False
                continue
            is_next_leg = is_next_leg and move.entered not in leg
            link = Link(state.room, move.entered)
            if is_next_leg:
                self.overlay.add_line(link)
            else:
                self.overlay.add_dash(link)
            if move.entered != move.state.room:
                self.overlay.note(Link(move.entered, move.state.room))
            leg.add(move.entered)
            is_next_leg = is_next_leg and move.state.inventory == state.inventory
