"""The end of a round: every route over the others, the places, and the match so far."""

from game.look.colours import LIVERIES
from game.look.level_palettes import palette_of
from game.maze.things.gem import Gem
from game.rules.events import Outcome
from game.rules.level import Level
from game.rules.modes.race import WINS_NEEDED, Match, Race, Racer
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_furnished, draw_walker, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import FIGURES, NAME, SMALL
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.play import confetti
from game.ui.race.lane import Lane
from game.ui.race.standings import paint_wins, result_text
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import counted, dotted
from game.words import _, translate_name

_ROW_HEIGHT = 76
_ROW_GAP = 10
_WIDEST_TABLE = 520
_TABLE_WIDTH_BESIDE_BOARD = 360
_LOOKING_DOWN = (0, 0.6)
_LOOKING_RIGHT = (0.5, 0)


class PodiumScreen(Screen):
    def __init__(
        self, context: Context, level: Level, race: Race, match: Match, go_on: Click, pause: Click
    ) -> None:
        super().__init__(context)
        self.title = f"{level.title} - race over"
        self.palette = palette_of(level.palette)
        self.race = race
        self.match = match
        self._level = level
        self._go_on = go_on
        self._pause = pause
        self._board = Board.of(race.onlooker.maze)
        self._lanes = [Lane(entrant, run) for entrant, run in race.racers]
        self._places = race.places()
        self._age = 0.0

    @property
    def heading(self) -> str:
        if champion := self.match.champion:
            return _("{name} wins the match", name=champion.name)
        if winner := self.race.winner:
            return _("{name} wins round {round}", name=winner.name, round=len(self.match.winners))
        if self.race.is_anyone_home:
            return _("A dead heat: a draw")
        return _("Nobody got home: a draw")

    def offers(self) -> list[Offer]:
        if self.match.champion:
            return [
                Offer(Action.CONFIRM, _("Rematch"), self._go_on),
                Offer(Action.RETRY, "", self._go_on),
                Offer(Action.BACK, _("Leave"), self.context.back),
            ]
        # No single press may lose a match that is under way.
        return [
            Offer(Action.CONFIRM, _("Next round"), self._go_on),
            Offer(Action.BACK, _("Pause"), self._pause),
            Offer(Action.PAUSE, "", self._pause),
        ]

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.is_still = self._age > confetti.SECONDS

    def paint(self, painter: Painter, box: Box) -> None:
        aside = dotted(_("First to {wins}", wins=WINS_NEEDED), translate_name(self._level.title))
        body = paint_heading(painter, page(box), self.heading, aside)
        table_height = len(self._places) * (_ROW_HEIGHT + _ROW_GAP) - _ROW_GAP
        if painter.tall:
            area, table = body.cut_bottom(table_height, 16)
        else:
            area, table = body.cut_right(_TABLE_WIDTH_BESIDE_BOARD, 30)
        self._paint_board(painter, area)
        self._paint_table(painter, table.centred(_WIDEST_TABLE, table_height))

    def _paint_board(self, painter: Painter, area: Box) -> None:
        maze = self.race.onlooker.maze
        camera = Camera.whole(maze.grid, area, painter.scale)
        self.context.renderer.draw(painter, self._board, camera)
        # All the detours come first, so that none of them covers a route.
        for lane in self._lanes:
            lane.draw_detours(painter, camera)
        for lane in self._lanes:
            lane.draw(painter, camera)
        draw_furnished(painter, camera, maze)
        radius = marker_radius(camera) * 0.8
        for entrant, run in self.race.racers:
            if run.outcome is not Outcome.CLEARED:
                centre = camera.centre_of(run.walker.room)
                draw_walker(painter, centre, radius, _LOOKING_DOWN, LIVERIES[entrant.number - 1])

    def _paint_table(self, painter: Painter, box: Box) -> None:
        racers = self.race.racers
        rows = box.rows(len(racers), _ROW_GAP)
        best_first = sorted(range(len(racers)), key=lambda index: self._places[index])
        for row, index in zip(rows, best_first, strict=True):
            self._paint_row(painter, row, racers[index], self._places[index])
        if self.match.champion and not self.settings.reduced_motion:
            winners_marker = (rows[0].x + 76, rows[0].centre_y)
            confetti.draw_confetti(painter, winners_marker, self._age)

    def _paint_row(self, painter: Painter, box: Box, racer: Racer, place: int) -> None:
        palette = painter.palette
        entrant = racer.entrant
        livery = LIVERIES[entrant.number - 1]
        has_won = entrant == self.match.winners[-1]
        painter.panel(box, palette.panel, edge=livery.colour if has_won else None)
        place_box, _rest = box.cut_left(48)
        painter.text(str(place), place_box, NAME, palette.muted, CENTRE)
        draw_walker(painter, (box.x + 68, box.centre_y), 20, _LOOKING_RIGHT, livery)

        _marker, after_marker = box.cut_left(104)
        words, _margin = after_marker.cut_right(16)
        name, wins = words.line(24).cut_right(50, 8)
        painter.text(entrant.name, name, NAME, livery.colour)
        paint_wins(painter, wins, entrant, self.match.wins(entrant), 6)
        self._paint_result(painter, words.line(53), racer.run)

    def _paint_result(self, painter: Painter, line: Box, run: Run) -> None:
        palette = painter.palette
        result = result_text(self.race, run)
        if run.outcome is not Outcome.CLEARED:
            painter.text(result, line, SMALL, palette.paper)
            return
        written = painter.text(result, line, FIGURES, palette.paper)
        gems = counted(run.gems, "gem") if run.maze.things_of(Gem) else ""
        figures = dotted(gems, counted(run.steps, "step"))
        painter.text(figures, line.right_of(written, 8), SMALL, palette.muted, RIGHT)
