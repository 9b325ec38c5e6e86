"""Sending a run to a friend: one press saves it as a challenge, and says where the file is."""

from functools import partial

from game.errors import MachineError, printable
from game.files.campaign import PlayedGame
from game.files.challenges.sending import challenge_of, objection_to_sending, save_challenge
from game.files.records.rows import StoredRun
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click
from game.ui.screens.dialogs.initials import InitialsScreen
from game.ui.screens.dialogs.waiting import wait_for
from game.ui.screens.screen import Context
from game.ui.widgets.footer import WARNING_SECONDS, Offer
from game.ui.widgets.menu import Row
from game.words import N_, _


def send_offer(context: Context, label: str, do: Click) -> Offer:
    """A gamepad has no button to spare, so it sends with the one that dashes in a run."""
    return Offer(Action.DASH if context.controls.on_gamepad else Action.SEND, label, do)


def send(context: Context, run: StoredRun, played: PlayedGame) -> None:
    """Save the run as a challenge. A player who has never been asked for initials is asked first."""
    if objection := objection_to_sending(run):
        context.footer.say(objection)
        return
    if not context.settings.initials:
        context.push(SenderScreen(context, partial(send, context, run, played)))
        return
    initials = context.settings.own_initials
    work = challenge_of(run, played, initials)
    save = partial(_save, context, run, initials)
    wait_for(context, _("Making the challenge…"), work, save, context.footer.warn)


def _save(context: Context, run: StoredRun, initials: str, content: bytes) -> None:
    try:
        path = save_challenge(content, run, initials)
    except MachineError as error:
        context.footer.warn(str(error))
        return
    # A path takes as long to read as a warning does.
    context.footer.say(_("Send your friend {path}", path=printable(str(path))), WARNING_SECONDS)


class SenderScreen(InitialsScreen):
    """Asks for the sender's initials. However it is left, the challenge is sent, and it never asks again."""

    def __init__(self, context: Context, go_on: Click) -> None:
        super().__init__(context, N_("Your initials"), N_("Send"), number=1)
        self.palette = context.screen.palette
        self._go_on = go_on
        self._has_had_a_key = False

    def rows(self) -> list[Row]:
        note = _("Your friend sees them with your time. They are remembered.")
        return [*self.initial_rows(note), Row(_("Send"), self.leave, note=note)]

    def offers(self) -> list[Offer]:
        """Enter sends from any row, since one or two initials are enough."""
        others = [offer for offer in self.menu.offers() if offer.action is not Action.CONFIRM]
        return [*others, Offer(Action.CONFIRM, _("Send"), self.leave), Offer(Action.BACK, "", self.leave)]

    def take_key(self, name: str) -> bool:
        self._has_had_a_key = True
        return super().take_key(name)

    def type_text(self, text: str) -> None:
        """The letter of the key that opened this screen arrives after it has opened, and is no initial."""
        if self._has_had_a_key:
            super().type_text(text)

    def leave(self) -> None:
        self.save_initials()
        super().leave()
        self._go_on()
