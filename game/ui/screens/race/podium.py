"""The end of a round: every route over the others, the places, and the match so far."""

from game.look.palette import LIVERIES
from game.look.palettes import palette_of
from game.maze.things.gem import Gem
from game.rules.events import Outcome
from game.rules.level import Level
from game.rules.modes.race import WINS_NEEDED, Match, Race
from game.ui.board.board import Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_furnished, draw_walker, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import FIGURES, NAME, SMALL
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.play import confetti
from game.ui.race.standings import paint_wins, result_text
from game.ui.race.trail import Trail
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import counted, dotted
from game.words import _, named

_ROW, _GAP = 76, 10


class PodiumScreen(Screen):
    def __init__(
        self, context: Context, level: Level, race: Race, match: Match, go_on: Click, pause: Click
    ) -> None:
        super().__init__(context)
        self.title, self.palette = f"{level.title} - race over", palette_of(level.palette)
        self._level, self.race, self.match, self._go_on, self._pause = level, race, match, go_on, pause
        self._board, self._trails = Board.of(race.onlooker.maze), [Trail(*racer) for racer in race.racers]
        self._places, self._age = race.places(), 0.0

    @property
    def heading(self) -> str:
        if champion := self.match.champion:
            return _("{name} wins the match", name=champion.name)
        if winner := self.race.winner:
            return _("{name} wins round {round}", name=winner.name, round=len(self.match.winners))
        is_home = any(run.outcome is Outcome.CLEARED for run in self.race.runs)
        return _("A dead heat: a draw") if is_home else _("Nobody got home: a draw")

    def offers(self) -> list[Offer]:
        """No single press loses a match that is under way."""
        if not self.match.champion:
            pause = [Offer(Action.BACK, _("Pause"), self._pause), Offer(Action.PAUSE, "", self._pause)]
            return [Offer(Action.CONFIRM, _("Next round"), self._go_on), *pause]
        rematch = [Offer(Action.CONFIRM, _("Rematch"), self._go_on), Offer(Action.RETRY, "", self._go_on)]
        return [*rematch, Offer(Action.BACK, _("Leave"), self.context.back)]

    def update(self, seconds: float) -> None:
        self._age += seconds
        self.is_still = self._age > confetti.SECONDS

    def paint(self, painter: Painter, box: Box) -> None:
        race, maze, aside = (
            self.race,
            self.race.onlooker.maze,
            dotted(_("First to {wins}", wins=WINS_NEEDED), named(self._level.title)),
        )
        rest, height = (
            paint_heading(painter, page(box), self.heading, aside),
            len(self._places) * (_ROW + _GAP) - _GAP,
        )
        area, table = rest.cut_bottom(height, 16) if painter.tall else rest.cut_right(360, 30)
        camera = Camera.whole(maze.grid, area, painter.scale)
        self.context.renderer.draw(painter, self._board, camera)
        for draw in (Trail.draw_detours, Trail.draw):
            for trail in self._trails:
                draw(trail, painter, camera)
        draw_furnished(painter, camera, maze)
        for each, run in race.racers:
            if run.outcome is not Outcome.CLEARED:
                place, radius = camera.centre_of(run.walker.room), marker_radius(camera) * 0.8
                draw_walker(painter, place, radius, (0, 0.6), LIVERIES[each.number - 1])
        rows = table.centred(520, height).rows(len(self._places), _GAP)
        for row, index in zip(rows, sorted(range(len(rows)), key=self._places.__getitem__), strict=True):
            self._paint_row(painter, row, index)
        if self.match.champion and not self.settings.reduced_motion:
            confetti.draw_confetti(painter, (rows[0].x + 76, rows[0].centre_y), self._age)

    def _paint_row(self, painter: Painter, box: Box, index: int) -> None:
        (entrant, run), palette = self.race.racers[index], painter.palette
        livery = LIVERIES[entrant.number - 1]
        painter.panel(box, palette.panel, edge=livery.colour if entrant == self.match.winners[-1] else None)
        painter.text(str(self._places[index]), box.cut_left(48)[0], NAME, palette.muted, CENTRE)
        draw_walker(painter, (box.x + 68, box.centre_y), 20, (0.5, 0), livery)
        words = box.cut_left(104)[1].cut_right(16)[0]
        name, wins = words.line(24).cut_right(50, 8)
        painter.text(entrant.name, name, NAME, livery.colour)
        paint_wins(painter, wins, entrant, self.match.wins(entrant), 6)
        is_home = run.outcome is Outcome.CLEARED
        result = painter.text(
            result_text(self.race, run), words.line(53), FIGURES if is_home else SMALL, palette.paper
        )
        walked = dotted(counted(run.gems, "gem") * bool(run.maze.things_of(Gem)), counted(run.steps, "step"))
        painter.text(walked * is_home, words.line(53).right_of(result, 8), SMALL, palette.muted, RIGHT)
