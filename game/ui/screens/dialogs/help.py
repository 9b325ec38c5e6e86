"""The page that explains how to play: the controls, and a legend of what is on the board."""

from typing import NamedTuple

from game.look.colours import WATER, Palette
from game.look.markers import Marker, Strokes, disc, entrance_marker, exit_marker
from game.look.things import (
    door_marker,
    gate_marker,
    gem_marker,
    key_marker,
    lever_marker,
    minotaur_marker,
    pick_marker,
    portal_marker,
)
from game.ui.board.markers import draw_marker
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, SMALL, STRONG
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.words import N_, _

_WIDEST = 1100
_TALLEST_PANEL = 600


class _Topic(NamedTuple):
    """A control or a rule, in the first panel."""

    name: str
    explanation: str


class _LegendEntry(NamedTuple):
    """Something that can be seen on the board, in the second panel."""

    marker: Marker
    explanation: str


class HelpScreen(Screen):
    def __init__(self, context: Context, is_race: bool = False) -> None:
        super().__init__(context)
        self.title = N_("How to play")
        self.is_still = True
        self.palette = context.screen.palette
        self._is_race = is_race

    def offers(self) -> list[Offer]:
        return [
            Offer(Action.BACK, _("Back"), self.context.back),
            Offer(Action.CONFIRM, "", self.context.back),
        ]

    def _topics(self) -> list[_Topic]:
        steering = [
            _Topic(_("Tap"), _("A direction moves one room. Two together go at a slant.")),
            _Topic(_("Hold"), _("It follows the bends. Tap a turn early, and it waits for its opening.")),
        ]
        if self._is_race:
            return [
                *steering,
                _Topic(_("Keys"), _("The arrows, WASD, IJKL, or a gamepad.")),
                _Topic(_("Dash"), _("With right Shift, left Shift, H or RB, in that order.")),
                _Topic(_("Dig"), _("With Enter, Space, U or A, in that order.")),
                _Topic(_("Bar"), _("It shows who is nearest the exit. Each has their own keys and gems.")),
                _Topic(_("Win"), _("The first home wins the round, and three rounds win the match.")),
            ]
        dash_key = self.context.label_of(Action.DASH)
        hint_key = self.context.label_of(Action.HINT)
        return [
            *steering,
            _Topic(dash_key, _("With a direction, dash to the next junction.")),
            _Topic(_("Mouse"), _("Drag to steer. Click a room that you have been in to walk back.")),
            _Topic(hint_key, _("Show the way. You can still clear the maze, but win no medal.")),
            _Topic("+  −", _("Zoom in and out.")),
            _Topic(_("Par"), _("Beat it for gold. Quicker runs win an ace, and then a crown.")),
        ]

    def _legend(self, palette: Palette) -> list[_LegendEntry]:
        ink = palette.ink
        if self._is_race:
            about_gems = _("Gems do not decide a race.")
            about_digs = _("Each pick digs through one wall.")
        else:
            about_gems = _("All the gems in one clear earn a star.")
            about_digs = _(
                "{key} with a direction, or a right click, digs.", key=self.context.label_of(Action.DIG)
            )
        # A wall that is about to close is shown as two stubs that reach towards each other.
        stubs = [((0, end), (0, end * 0.4)) for end in (-0.8, 0.8)]
        closing_wall: Marker = [Strokes(stubs, 0.4, palette.warning)]
        ring: Marker = [disc(0.6, palette.warning), disc(0.4, palette.corridor)]
        return [
            _LegendEntry(entrance_marker(ink), _("You start here.")),
            _LegendEntry(exit_marker(ink), _("The exit.")),
            _LegendEntry(key_marker(0, ink), _("A key opens the door with its sign.")),
            _LegendEntry(door_marker(0, ink), _("A door stays shut until you have its key.")),
            _LegendEntry(portal_marker(0, ink), _("Step in, and you stand in its twin.")),
            _LegendEntry(gem_marker(ink), about_gems),
            _LegendEntry(pick_marker(ink), about_digs),
            _LegendEntry(gate_marker(ink), _("A gate leads one way only.")),
            _LegendEntry(lever_marker(ink), _("A lever turns every gate round.")),
            _LegendEntry(minotaur_marker(ink), _("Lead the Minotaur round a loop.")),
            _LegendEntry([disc(0.8, WATER)], _("Stay ahead of the water.")),
            _LegendEntry(closing_wall, _("A wall closes here, but never on you.")),
            _LegendEntry(ring, _("Walls move round this ring.")),
        ]

    def paint(self, painter: Painter, box: Box) -> None:
        content = paint_heading(painter, page(box).centred(_WIDEST, box.height), _(self.title))
        if painter.tall:
            topics_panel, legend_panel = content.rows(2, 16)
        else:
            panels, _below = content.cut_top(min(content.height, _TALLEST_PANEL))
            topics_panel, legend_panel = panels.columns(2, 24)
        painter.panel(topics_panel, painter.palette.panel)
        painter.panel(legend_panel, painter.palette.panel)
        _paint_topics(painter, topics_panel.inset(24, 12), self._topics())
        _paint_legend(painter, legend_panel.inset(24, 12), self._legend(painter.palette))


def _paint_topics(painter: Painter, box: Box, topics: list[_Topic]) -> None:
    for topic, row in zip(topics, box.rows(len(topics)), strict=True):
        _name_column, beside_name = row.cut_left(84)
        _margin, paragraph = beside_name.cut_top(10)
        painter.text(topic.name, row.line(22), STRONG, painter.palette.accent)
        painter.paragraph(topic.explanation, paragraph, BODY, painter.palette.paper)


def _paint_legend(painter: Painter, box: Box, legend: list[_LegendEntry]) -> None:
    row_height = box.height / len(legend)
    room_radius = min(21, row_height / 2 - 1)
    marker_radius = 0.75 * room_radius
    for entry, row in zip(legend, box.rows(len(legend)), strict=True):
        centre = (row.x + 20, row.centre_y)
        _marker_column, beside_marker = row.cut_left(56)
        painter.disc(centre, room_radius, painter.palette.corridor)
        draw_marker(painter, entry.marker, centre, marker_radius)
        painter.text(entry.explanation, beside_marker, SMALL, painter.palette.paper)
