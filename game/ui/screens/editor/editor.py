"""The level editor: tools on the left, the board in the middle, and the verdict and set-up on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.files.drafts import KeptDraft, draft_paths
from game.look.level_palettes import palette_of
from game.maze.editing.sizes import is_blank
from game.maze.grids.grid import Point
from game.ui.board.camera import Camera
from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.controls.controls import KEYBOARD, MOUSE, Press
from game.ui.controls.key_names import ACCELERATOR
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL
from game.ui.drawing.painter import CENTRE, Click, Painter
from game.ui.editor import panel
from game.ui.editor.canvas import Canvas, draw_first_part, draw_hand, draw_pointers
from game.ui.editor.hand import Hand
from game.ui.editor.panel import Panel, paint_verdict, paint_welcome
from game.ui.editor.steering import Steering
from game.ui.editor.tools import SECOND_PART_TIPS, TOOLS, Tool, paint_tools
from game.ui.screens.dialogs.more_keys import MoreKeysScreen
from game.ui.screens.editor.desk import Desk, name_of
from game.ui.screens.editor.rules import RulesScreen
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.phrases import as_sentence
from game.words import _, ngettext, translate_name

_NAME_HEIGHT = 46
_TOOLS_WIDTH = 148
_TOOLS_HEIGHT = 64  # in a tall window
_TIP_HEIGHT = 44
_GAP = 10
_AWAKE_SECONDS = 2.0  # After the mouse has moved, the frames stay quick for this long.
_TOOL_KEYS = {f"_{number}": tool for number, tool in enumerate(TOOLS, start=1)}
_ZOOM_NOTCHES = {"+": 1, "=": 1, "-": -1}  # by the character that is typed


class EditorScreen(Screen):
    drags_with_right_button = True
    edits_dropped_mazes = True

    def __init__(
        self, context: Context, opened: KeptDraft, is_unsaved: bool = False, mentions_drafts: bool = False
    ) -> None:
        """`is_unsaved` says that even the unchanged draft is work that no level, code or file holds.

        With `mentions_drafts`, the heading points to the screen below, which must be the list of drafts.
        """
        super().__init__(context)
        self.desk = Desk(context, opened, is_unsaved)
        self.hand = Hand(self.desk.history)
        self.steering = Steering(self.hand)
        self.panel = Panel(self._rows, context.speaker)
        self._canvas = Canvas(opened.draft.design)
        self._is_in_panel = False  # whether the arrows move through the panel, and not over the board
        self._is_panel_hovered = False
        self._seconds_since_hover = 0.0
        self._shows_route = True
        self._saves_once_named = False
        self._was_told_of_risk = False
        self._other_drafts = len(draft_paths()) if mentions_drafts else 0
        self._follow_draft()

    def _follow_draft(self) -> None:
        self.desk.notice_changes()
        draft = self.desk.draft
        self.title = f"{draft.name or 'Untitled'} - editing"
        self.palette = palette_of(draft.palette)
        self.directions = 8 if draft.design.grid.is_slanted else 4
        if self.context.screen is self:
            self.context.controls.directions = self.directions
        camera = self.steering.camera
        if camera and camera.grid is not draft.design.grid:
            # The mouse may move again before the next frame has aimed the camera at this grid.
            self.steering.camera = replace(camera, grid=draft.design.grid)

    # Commands

    def _rows(self) -> list[Row]:
        desk = self.desk
        grow_label = _("Carve again") if desk.can_grow_again else _("Carve the rest")
        grow_note = _("The chosen algorithm carves all the rock that is left, round what you have drawn.")
        return [
            Row(_("Name"), enter_text=self._rename, takes_letters=True, note=_("The name of the level.")),
            *desk.setup.main_rows(),
            Row(_("More rules"), self._open_rules, note=_("A time limit, hints, speed and shifting walls.")),
            Row(grow_label, self._command(desk.grow), note=grow_note),
            Row(_("Save"), self._command(self._save), note=_("Puts the level on the level screen.")),
            Row(_("Play it"), self._command(desk.play, waits_for_carving=True)),
        ]

    def _command(self, do: Click, waits_for_carving: bool = False) -> Click:
        """Return a click that first ends whatever is under way on the board."""

        def command() -> None:
            self._let_go()
            if not waits_for_carving:
                self.desk.stop_waiting()
            do()
            self._follow_draft()

        return command

    def _let_go(self) -> None:
        self.steering.end_drag()
        self.hand.put_down()

    def _take_tool(self, tool: Tool) -> None:
        self._leave_panel()
        self._let_go()
        self.hand.take(tool)
        self.context.speaker.play("move")

    def _step_tool(self) -> None:
        change = -1 if self.context.controls.is_held(Action.DASH) else 1
        self._take_tool(cycled(TOOLS, self.hand.tool, change))

    def _toggle_route(self) -> None:
        self._shows_route = not self._shows_route

    def _start_naming(self) -> None:
        self.panel.activate(0)

    def _rename(self, name: str) -> None:
        self.desk.history.record(replace(self.desk.draft, name=" ".join(name.split())))

    def _save(self) -> None:
        """A level that could be saved but has no name yet asks for one first."""
        verdict = self.desk.judge.verdict
        if self.desk.draft.name or (verdict and verdict.problem):
            self.desk.save()
        else:
            self._start_naming()
            self._saves_once_named = True

    def _open_rules(self) -> None:
        self.context.push(RulesScreen(self.context, self.desk.setup, self.desk.keep))

    def _enter_panel(self) -> None:
        self._is_in_panel = True
        self.panel.index = max(1, self.panel.index)

    def _leave_panel(self) -> None:
        if not self.panel.select(self.panel.index):  # Typed text is entered, or dropped if it is refused.
            self.panel.typed = None
        self.panel.problem = ""
        self._is_in_panel = False
        self._is_panel_hovered = False
        self._saves_once_named = False

    def _leave(self) -> None:
        self.desk.keep()
        if self.desk.is_at_risk and not self._was_told_of_risk:
            self._was_told_of_risk = True
            self.desk.refuse(_("This level is not kept anywhere. Leave again to lose it."))
        else:
            self.context.back()

    # Keys

    @property
    def can_dig(self) -> bool:
        return not self._is_in_panel and not self.panel.is_typing

    @property
    def _shows_cursor(self) -> bool:
        return self.can_dig and (self.steering.by_keys or self.steering.is_over_maze)

    def offers(self) -> list[Offer]:
        if self.panel.is_typing:
            return self._typing_offers()
        play = self._command(self.desk.play, waits_for_carving=True)
        undo, redo, *others = self._listed_offers()
        hidden = [offer._replace(label="") for offer in (undo, redo, *others)]
        hidden.append(Offer(None, "", redo.do, f"{ACCELERATOR}+Shift+Z"))
        hidden.append(Offer(None, "", self._erase_at_cursor, "Backspace"))
        hidden += either_way((Action.ZOOM_OUT, Action.ZOOM_IN), "", self.steering.zoom)
        hidden.append(Offer(Action.PAUSE, "", play))
        hidden.append(Offer(Action.OVERVIEW, "", self._step_tool))
        if self._is_in_panel:
            leave = [
                Offer(Action.BACK, _("To the board"), self._leave_panel),
                Offer(Action.VIEW, "", self._leave_panel),
            ]
            return [*self.panel.offers(), *leave, *hidden]

        if self.context.controls.on_gamepad:  # Its button to confirm uses the tool, and it has no shortcuts.
            offers = [Offer(Action.PAUSE, _("Play it"), play), Offer(Action.RETRY, undo.label, undo.do)]
        else:
            offers = [Offer(Action.CONFIRM, _("Play it"), play), undo]
        if self.desk.history.can_redo:
            offers.append(redo)
        offers.append(Offer(Action.OVERVIEW, _("Tool"), self._step_tool))
        offers.append(Offer(Action.VIEW, _("Set-up"), self._command(self._enter_panel)))
        offers.append(Offer(Action.MORE, _("More keys"), self._list_more_keys))
        if self.hand.first_part:
            offers.append(Offer(Action.BACK, _("Cancel"), self._let_go))
        else:
            offers.append(Offer(Action.BACK, _("Back"), self._leave))
        return offers + hidden

    def _typing_offers(self) -> list[Offer]:
        if not self._saves_once_named:
            return self.panel.offers()

        def save() -> None:
            self._leave_panel()
            self.desk.save()

        def cancel() -> None:
            self.panel.typed = None
            self._leave_panel()

        return [Offer(Action.CONFIRM, _("Save"), save), Offer(Action.BACK, _("Cancel"), cancel)]

    def _listed_offers(self) -> list[Offer]:
        """Return the offers that More keys lists. The first two are undo and redo."""
        history = self.desk.history
        return [
            Offer(None, _("Undo"), self._command(history.undo), f"{ACCELERATOR}+Z"),
            Offer(None, _("Redo"), self._command(history.redo), f"{ACCELERATOR}+Y"),
            Offer(None, _("Save"), self._command(self._save), f"{ACCELERATOR}+S"),
            Offer(None, _("Remove"), self._erase_at_cursor, "Delete"),
            Offer(Action.NEW, _("Carve the rest"), self._command(self.desk.grow)),
            Offer(
                Action.HINT, _("Hide path") if self._shows_route else _("Show the path"), self._toggle_route
            ),
            Offer(None, _("Zoom in"), partial(self.steering.zoom, 1), "+"),
            Offer(None, _("Zoom out"), partial(self.steering.zoom, -1), "-"),
        ]

    def _list_more_keys(self) -> None:
        note = _("1 to 8 choose a tool. The wheel zooms, and a drag with the middle button moves the view.")
        self.context.push(MoreKeysScreen(self.context, self._listed_offers(), note))

    def take_key(self, name: str) -> bool:
        """Digits choose tools. While the designer types, nearly every key is only text."""
        if self.panel.is_typing:
            if name == "ENTER":  # Enter ends the typing, whatever it is bound to.
                self.press(Press(Action.CONFIRM, KEYBOARD))
            return name not in ("ESCAPE", "UP", "DOWN")
        if self._is_in_panel:
            return len(name) == 1 and self.panel.selected.takes_letters
        if name in _TOOL_KEYS and not self.context.bindings.action_of(name):
            self._take_tool(_TOOL_KEYS[name])
            return True
        return False

    def type_text(self, text: str) -> None:
        if self._is_in_panel or self.panel.is_typing:
            self.panel.type_text(text)
        elif text in _ZOOM_NOTCHES:
            self.steering.zoom(_ZOOM_NOTCHES[text])

    def paste(self, text: str) -> None:
        if self.panel.is_typing:
            self.panel.type_text(text.strip())

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS and self.can_dig:
            self._press_arrow(press)
        elif press.action is Action.DIG:
            self._start_with_keys(self.hand.press)
        else:
            super().press(press)
        self._follow_draft()

    def _start_with_keys(self, start: Callable[[], None]) -> None:
        if self.steering.is_dragging:
            return
        self.steering.finish_step(self.desk.draft.design.grid)
        self.steering.use_keys()
        self._with_hand(start)

    def _press_arrow(self, press: Press) -> None:
        controls = self.context.controls
        grid = self.desk.draft.design.grid
        if self.steering.is_dragging or press.device == MOUSE:
            return
        self._is_panel_hovered = False
        if controls.is_held(Action.DASH) and not self.hand.is_down:
            self._start_with_keys(self.hand.press_to_erase)
        if press.is_repeat and grid.is_slanted:  # Only the last of two held arrows repeats.
            for action, way in DIRECTIONS.items():
                if controls.is_held(action):
                    self.steering.press_arrow(way, grid)
            self.steering.finish_step(grid)
        else:
            self.steering.press_arrow(DIRECTIONS[press.action], grid)

    def release(self, press: Press) -> None:
        self.steering.finish_step(self.desk.draft.design.grid)
        if press.action in (Action.DIG, Action.DASH) and not self.steering.is_dragging:
            self._release_hand()

    def _erase_at_cursor(self) -> None:
        if self._shows_cursor and not self.hand.is_down:
            self._with_hand(self.hand.press_to_erase)
            self._release_hand()

    def _with_hand(self, act: Callable[[], None]) -> None:
        self.desk.stop_waiting()
        try:
            act()
        except InputError as error:
            self.desk.refuse(str(error))

    def _release_hand(self) -> None:
        if self.hand.is_down:
            self._with_hand(self.hand.release)

    # The mouse

    def hover(self, point: Point) -> None:
        self._follow_draft()
        self.steering.hover(point)
        self._is_panel_hovered = self.panel.holds(point)
        self._seconds_since_hover = 0

    def grab(self, point: Point) -> None:
        is_erasing = self.context.controls.is_held(Action.DASH)
        self._start_with_mouse(point, self.hand.press_to_erase if is_erasing else self.hand.press)

    def right_click(self, point: Point) -> None:
        self._start_with_mouse(point, self.hand.press_to_erase)

    def _start_with_mouse(self, point: Point, start: Callable[[], None]) -> None:
        self._leave_panel()
        self._follow_draft()
        if self.steering.start_drag(point):
            self._with_hand(start)

    def drag(self, point: Point) -> None:
        self.steering.drag(point)

    def drop(self) -> None:
        if self.steering.is_dragging:
            self.steering.end_drag()
            self._release_hand()

    def scroll(self, point: Point, notches: float) -> None:
        camera = self.steering.camera
        if camera and camera.box.holds(point):
            self.steering.zoom(notches, point)

    def pan(self, dx: float, dy: float) -> None:
        self.steering.pan(dx, dy)

    # Time

    def update(self, seconds: float) -> None:
        self._follow_draft()
        self.steering.update(seconds, self.desk.draft.design.grid)
        self.desk.update(seconds, self.hand.is_down)
        if not self.panel.is_typing:
            self._saves_once_named = False
        if self.panel.problem and not self.panel.is_typing:
            self.context.footer.say(as_sentence(self.panel.problem))
            self.panel.problem = ""
        self._seconds_since_hover += seconds
        is_in_use = (
            self.hand.is_down or self.context.controls.held or self._seconds_since_hover < _AWAKE_SECONDS
        )
        self.is_still = not is_in_use and not self.desk.is_busy

    def interrupt(self) -> None:
        self._let_go()
        self.desk.keep()

    def on_hide_view(self) -> None:
        self.interrupt()

    # Painting

    def paint(self, painter: Painter, box: Box) -> None:
        self._follow_draft()
        name, body = box.inset(16, 6).cut_top(_NAME_HEIGHT, gap=6)
        if painter.tall:
            tools, body = body.cut_top(_TOOLS_HEIGHT, _GAP)
            board, side = body.cut_bottom(panel.VERDICT_HEIGHT + panel.BUTTONS_HEIGHT + 2 * _GAP, _GAP)
            side, card = side.cut_left(side.width / 2, _GAP)
            verdict, buttons = side.cut_bottom(panel.BUTTONS_HEIGHT, _GAP)
        else:
            tools, body = body.cut_left(_TOOLS_WIDTH, _GAP)
            board, side = body.cut_right(panel.WIDTH, _GAP)
            verdict, side = side.cut_top(panel.VERDICT_HEIGHT, panel.GAP)
            card, buttons = side.cut_bottom(panel.BUTTONS_HEIGHT, panel.GAP)
        board, tip = board.cut_bottom(_TIP_HEIGHT)

        desk = self.desk
        shown = desk.judge.shown
        is_lit = self._is_in_panel or self._is_panel_hovered or self.panel.is_typing
        self._paint_tip(painter, tip, is_lit)
        paint_tools(painter, tools, self.hand.tool, self._take_tool)
        if is_blank(desk.draft.design):
            paint_welcome(painter, verdict)
        else:
            paint_verdict(painter, verdict, shown, desk.own_time())
        self.panel.paint_name(painter, name, translate_name(name_of(desk.draft)), self._status(), is_lit)
        self.panel.paint_rows(painter, card, buttons, shown is None or not shown.problem, is_lit)
        self._paint_board(painter, board)

    def _status(self) -> str:
        if self.panel.is_typing and self.panel.index == 0:
            return _("Type a name for the level")
        if self.desk.is_untouched and self._other_drafts:
            return ngettext(
                "You have {count:,} draft. {key} lists it.",
                "You have {count:,} drafts. {key} lists them.",
                self._other_drafts,
                key=self.context.label_of(Action.BACK),
            )
        return self.desk.status()

    def _paint_board(self, painter: Painter, area: Box) -> None:
        desk = self.desk
        renderer = self.context.renderer
        verdict = desk.judge.shown
        playhead = desk.grower.playhead if desk.grower else None
        camera = self.steering.aim(desk.draft.design.grid, area, painter.scale)
        if playhead:
            playhead.draw(painter, renderer, camera)
            verdict = None
        else:
            route_of = verdict if self._shows_route else None
            self._canvas.draw_board(painter, renderer, camera, desk.draft.design, route_of)
        with painter.clipped(camera.box):
            self._canvas.draw_things(painter, camera, desk.draft, verdict.maze if verdict else None)
            if verdict and not is_blank(desk.draft.design):
                draw_pointers(painter, camera, [room for remark in verdict.remarks for room in remark.rooms])
            self._paint_hand(painter, camera)

    def _paint_hand(self, painter: Painter, camera: Camera) -> None:
        draw_first_part(painter, camera, self.hand)
        if self._shows_cursor:
            draw_hand(painter, camera, self.hand, self.steering.by_keys)

    def _paint_tip(self, painter: Painter, box: Box, is_panel_lit: bool) -> None:
        palette = painter.palette
        colour = palette.muted
        part = self.hand.part
        if self.panel.problem:
            text = as_sentence(self.panel.problem)
            colour = palette.warning
        elif is_panel_lit and self.panel.selected.note:
            text = self.panel.selected.note
        elif self.hand.first_part and part in SECOND_PART_TIPS:
            text = _(SECOND_PART_TIPS[part])
            colour = palette.accent
        elif self.steering.by_keys:
            label_of = self.context.label_of
            text = _(
                self.hand.tool.keys_tip, use=label_of(Action.DIG), fill=label_of(Action.DASH), remove="Delete"
            )
        else:
            text = _(self.hand.tool.mouse_tip)
        lines = painter.wrap(text, box, SMALL)
        painter.paragraph(text, box.centred(box.width, len(lines) * SMALL.leading), SMALL, colour, CENTRE)
