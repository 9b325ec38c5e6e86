"""The layout of the watch screen: the heading, the panes, the lesson, the card and the timeline's bar."""

from game.files.settings import Settings
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.watch import lesson_panel
from game.ui.watch.card import card_height, paint_card
from game.ui.watch.show import Show
from game.ui.watch.timeline import Timeline
from game.ui.widgets.page import paint_heading
from game.ui.widgets.phrases import dotted, size_text
from game.words import _, ngettext

CARD_SECONDS = 0.5  # for the card to come in
_BAR_HEIGHT = 6
_HEADING_GAP = 12  # The panes' titles bring their own space, so they move up into the gap under the heading.


class ShowView:
    def __init__(self, show: Show, settings: Settings) -> None:
        self.bar = Box(0, 0, 0, 0)  # where the timeline's bar was last painted
        self._show = show
        self._settings = settings
        self._lesson = lesson_panel.LessonPanel()

    def paint(self, painter: Painter, renderer: Renderer, box: Box) -> None:
        timeline = self._show.timeline
        gallery = self._show.gallery
        below_heading = paint_heading(painter, box.inset(30, 6), _("Watch"), self._status())
        area, self.bar = below_heading.cut_bottom(_BAR_HEIGHT, gap=10)
        area = area._replace(y=area.y - _HEADING_GAP, height=area.height + _HEADING_GAP)
        area = self._paint_card_when_due(painter, area)
        if self._settings.lesson:
            area, lesson_box = _cut_lesson(area, painter.tall)
            self._lesson.paint(painter, lesson_box, self._show.selected_pane)
        gallery.paint(painter, renderer, area, timeline.panes, self._settings.lesson, timeline.paused)
        timeline.paint(painter, self.bar)

    def _status(self) -> str:
        """Returns the line beside the heading: the speed, the pace, the size, the digs and the seed."""
        pane = self._show.selected_pane
        parts = [_speed_text(self._show.timeline)]
        if pane.pace.is_true:
            parts.append(_("true pace"))
        parts.append(size_text(pane.recipe))
        if digs := pane.recipe.allowed_digs:
            parts.append(ngettext("{count:,} dig", "{count:,} digs", digs))
        if not pane.recipe.drawn:
            parts.append(_("seed {seed}", seed=pane.recipe.seed))
        return dotted(*parts)

    def _paint_card_when_due(self, painter: Painter, area: Box) -> Box:
        """Paints the card once several panes are all solved. Returns the space that is left above it."""
        timeline = self._show.timeline
        panes = timeline.panes
        if len(panes) < 2 or not all(pane.is_solved for pane in panes):
            return area
        seconds_solved = timeline.moment - timeline.solved_at
        if seconds_solved <= 0:
            return area
        risen = 1 if self._settings.reduced_motion else smooth(seconds_solved / CARD_SECONDS)
        height = card_height(panes)
        above, card = area.cut_bottom((height + 4) * risen)
        # The card fades in over the last quarter of its rise, when the panes have made room for it.
        with painter.fading(smooth(risen * 4 - 3)):
            paint_card(painter, card._replace(height=height), panes, self._show.lineup.is_of_solvers)
        return above


def _cut_lesson(area: Box, is_tall: bool) -> tuple[Box, Box]:
    """Returns the panes' part and the lesson's, which is at the bottom of a tall window or at the right."""
    if is_tall:
        return area.cut_bottom(min(400, area.height * 0.62), gap=8)
    return area.cut_right(lesson_panel.WIDTH, gap=20)


def _speed_text(timeline: Timeline) -> str:
    if timeline.paused:
        return _("paused")
    speed = timeline.speed
    times = f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×"
    if timeline.backwards:
        return _("{times} backwards", times=times)
    return _("{times} speed", times=times)
