"""Everything that a key or a button can mean. Screens know only these actions, and no keys."""

from enum import Enum

from game.maze.grids.grid import EAST, NORTH, SOUTH, WEST


class Action(Enum):
    """The settings file stores the names in lower case. The values are shown to the player."""

    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    DASH = "Dash"
    DIG = "Dig"
    HINT = "Show the path"
    CONFIRM = "Confirm, skip"
    BACK = "Back"
    PAUSE = "Pause"
    RETRY = "Retry"
    NEW = "New maze"
    OVERVIEW = "Whole maze, next tab"
    VIEW = "Replay, set-up"
    COPY = "Copy the code"
    PRINT = "Print"
    SEND = "Send to a friend"
    GHOST = "Ghost on or off"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    LESSON = "Watch: lesson"
    TRUE_PACE = "Watch: true pace"
    LARGE_TEXT = "Watch: large text"
    REWIND = "Rewind, discard"
    RACE = "Watch: race the solver"
    AMBIENT = "Ambient"
    MORE = "More keys"
    MUTE = "Mute"
    FULL_SCREEN = "Full screen"


# The way on the compass that each of the four moving actions leads.
DIRECTIONS = {Action.UP: NORTH, Action.RIGHT: EAST, Action.DOWN: SOUTH, Action.LEFT: WEST}

# These groups of actions each share one key hint.
ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
UP_DOWN = (Action.UP, Action.DOWN)
LEFT_RIGHT = (Action.LEFT, Action.RIGHT)
