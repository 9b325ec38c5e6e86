"""How to play, on one page."""

from game.look.markers import Marker, Strokes, disc, entrance_marker, exit_marker
from game.look.palette import WATER
from game.look.things import door_marker, gem_marker, key_marker, portal_marker
from game.ui.board.markers import draw_marker
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, STRONG
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.words import N_, _


class HelpScreen(Screen):
    def __init__(self, context: Context, is_race: bool = False) -> None:
        super().__init__(context)
        self._is_race = is_race
        self.title, self.is_still, self.palette = N_("How to play"), True, context.screen.palette

    def offers(self) -> list[Offer]:
        return [
            Offer(Action.BACK, _("Back"), self.context.back),
            Offer(Action.CONFIRM, "", self.context.back),
        ]

    def paint(self, painter: Painter, box: Box) -> None:
        palette, ink, key = painter.palette, painter.palette.ink, self.context.label_of
        moves = {
            _("Tap"): _("A direction moves one room. Two together go at a slant."),
            _("Hold"): _("It follows the bends. Tap a turn early, and it waits for its opening."),
            key(Action.DASH): _("With a direction, dash to the next junction."),
            _("Mouse"): _("Drag to steer. Click a room that you have been in to walk back."),
            key(Action.HINT): _("Show the way. You can still clear the maze, but win no medal."),
            "+  −": _("Zoom in and out."),
            _("Par"): _("Beat it for gold. A nearly perfect run is an ace."),
        }
        if self._is_race:
            moves = {name: moves[name] for name in (_("Tap"), _("Hold"))} | {
                _("Keys"): _("The arrows, WASD, IJKL, or a gamepad."),
                _("Dash"): _("With right Shift, left Shift, H or RB, in that order."),
                _("Bar"): _("It shows who is nearest the exit. Each has their own keys and gems."),
                _("Win"): _("The first home wins the round, and three rounds win the match."),
            }
        jaws: Marker = [Strokes([((0, side), (0, side * 0.4)) for side in (-0.8, 0.8)], 0.4, palette.warning)]
        things: list[tuple[Marker, str]] = [
            (entrance_marker(ink), _("You start here.")),
            (exit_marker(ink), _("The exit.")),
            (key_marker(0, ink), _("A key opens the door with its sign.")),
            (door_marker(0, ink), _("There is no way round a door.")),
            (portal_marker(0, ink), _("Step in, and you stand in its twin.")),
            (
                gem_marker(ink),
                _("Gems do not decide a race.")
                if self._is_race
                else _("All the gems in one clear earn a star."),
            ),
            ([disc(0.8, WATER)], _("Stay ahead of the water.")),
            (jaws, _("A wall closes here, but never on you.")),
            ([disc(0.6, palette.warning), disc(0.4, palette.corridor)], _("Walls move round this ring.")),
        ]
        rest = paint_heading(painter, page(box).centred(1100, box.height), _(self.title))
        parts = rest.rows(2, 16) if painter.tall else rest.cut_top(min(rest.height, 540))[0].columns(2, 24)
        for part in parts:
            painter.panel(part, palette.panel)
        for (name, text), row in zip(moves.items(), parts[0].inset(24, 12).rows(len(moves)), strict=True):
            painter.text(name, row.line(22), STRONG, palette.accent)
            painter.paragraph(text, row.cut_left(84)[1].cut_top(10)[1], BODY, palette.paper)
        for (marker, text), row in zip(things, parts[1].inset(24, 12).rows(len(things)), strict=True):
            painter.disc((row.x + 20, row.centre_y), 21, palette.corridor)
            draw_marker(painter, marker, (row.x + 20, row.centre_y), 15)
            painter.text(text, row.cut_left(56)[1], BODY, palette.paper)
