"""A list of all the keys of a screen whose footer shows only the main ones."""

from collections.abc import Sequence
from functools import partial

from game.ui.controls.actions import Action
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer, keys_of
from game.ui.widgets.menu import Row
from game.words import N_


class MoreKeysScreen(MenuScreen):
    """Choosing a row, or pressing its key, goes back to the screen below and does the action there."""

    def __init__(self, context: Context, offers: Sequence[Offer], note: str) -> None:
        super().__init__(context, context.screen.title, row_height=30)
        self.heading = N_("More keys")
        self._listed = offers
        self._note = note

    def _leave_and_do(self, offer: Offer) -> None:
        self.leave()
        offer.do()

    def rows(self) -> list[Row]:
        rows = []
        for offer in self._listed:
            key = keys_of(offer, self.context.bindings, self.context.controls.on_gamepad)
            rows.append(Row(offer.label, partial(self._leave_and_do, offer), key, note=self._note))
        return rows

    def offers(self) -> Sequence[Offer]:
        offers = list(super().offers())
        for offer in self._listed:
            offers.append(offer._replace(label="", do=partial(self._leave_and_do, offer)))
        offers.append(Offer(Action.MORE, "", self.leave))
        return offers
