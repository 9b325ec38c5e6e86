"""The layout of a PNG or an SVG, in pixels: any title, the maze, its caption and its legend."""

from math import ceil

from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Drawing, Element, Label
from game.files.exporting.legend import (
    ENDS_LEGEND_WIDTH,
    draw_notes,
    ends_legend,
    notes_height,
    notes_on,
    notes_width,
)
from game.files.exporting.openings import arrow_length
from game.files.exporting.plan import PrintStyle, plan, usual_wall_width
from game.look.colours import BLACK
from game.look.markers import Group
from game.maze.maze import Maze

# These are in pixels.
USUAL_SIDE = 2000
SMALLEST_ROOM = 5
LARGEST_ROOM = 48
SMALLEST_TEXT = 18

TEXT_LINES_ACROSS = 64  # In a large picture, the text is so high that this many lines would span the maze.
ARROW_CLEARANCE = 0.2  # in rooms, between an arrow and the picture's edge

# These are multiples of the text's size.
TITLE_SIZE = 2
TITLE_HEIGHT = 3
SMALLEST_MARGIN = 3
CAPTION_GAP = 2  # between the caption and the legend
BOTTOM_MARGIN = 2


def picture(
    maze: Maze, caption: str, style: PrintStyle, has_minotaur: bool = False, has_rock: bool = False
) -> Drawing:
    # Rooms and walls take whole pixels, so that every wall comes out alike, and black rather than grey.
    across, down = maze.grid.extent
    room_size = max(SMALLEST_ROOM, min(LARGEST_ROOM, int(USUAL_SIDE / max(across, down))))
    wall_width = max(1, round(room_size * (style.wall or usual_wall_width(maze.grid))))
    maze_width = ceil(across * room_size)
    maze_height = ceil(down * room_size)

    text_size = max(SMALLEST_TEXT, max(maze_width, maze_height) // TEXT_LINES_ACROSS)
    footer_width = (text_width(caption) + CAPTION_GAP + ENDS_LEGEND_WIDTH) * text_size
    title_width = text_width(style.title) * TITLE_SIZE * text_size
    notes = notes_on([maze], style.solution, has_minotaur, has_rock)
    content_width = ceil(max(maze_width, footer_width, title_width, notes_width(notes, text_size)))
    margin = max(SMALLEST_MARGIN * text_size, ceil((arrow_length(maze) + ARROW_CLEARANCE) * room_size))

    elements: list[Element] = []
    maze_top = margin
    if style.title:
        title_height = TITLE_HEIGHT * text_size
        elements.append(Label(margin, title_height, style.title, TITLE_SIZE * text_size, BLACK, bold=True))
        maze_top += title_height

    maze_left = margin + (content_width - maze_width) // 2
    # A wall of odd width covers whole pixels only if its middle runs through the middle of a pixel.
    nudge = 0.5 if wall_width % 2 == 1 else 0
    maze_elements = plan(maze, style.solution, wall_width / room_size, has_rock)
    elements.append(Group(maze_left + nudge, maze_top + nudge, room_size, maze_elements))

    baseline = maze_top + maze_height + margin + text_size
    elements.append(Label(margin, baseline, caption, text_size, BLACK))
    elements.append(ends_legend(margin + content_width - ENDS_LEGEND_WIDTH * text_size, baseline, text_size))
    elements += draw_notes(notes, margin, baseline, text_size)
    last_baseline = baseline + ceil(notes_height(notes, text_size))
    return Drawing(content_width + 2 * margin, last_baseline + BOTTOM_MARGIN * text_size, elements)
