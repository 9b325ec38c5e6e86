"""All that a screen offers, where its footer shows only the main keys. Choosing one goes back and does it."""

from collections.abc import Sequence
from functools import partial

from game.ui.controls.actions import Action
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer
from game.ui.widgets.menu import Row
from game.words import N_


class MoreKeysScreen(MenuScreen):
    def __init__(self, context: Context, offers: Sequence[Offer], note: str) -> None:
        super().__init__(context, context.screen.title, row_height=30)
        self.heading, self._offers, self._note = N_("More keys"), offers, note

    def _do(self, offer: Offer) -> None:
        self.leave()
        offer.do()

    def rows(self) -> list[Row]:
        key = self.context.label_of
        return [
            Row(each.label, partial(self._do, each), key(each.action), note=self._note)
            for each in self._offers
        ]

    def offers(self) -> Sequence[Offer]:
        listed = (Offer(each.action, "", partial(self._do, each)) for each in self._offers)
        return [*super().offers(), *listed, Offer(Action.MORE, "", self.leave)]
