"""Notices when a run clears a world or the campaign, and opens the screens that celebrate it."""

from collections.abc import Callable

from game.files.progress import CampaignProgress
from game.files.tiers.reading import TierFile
from game.rules.level import Level
from game.ui.controls.actions import Action
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.ending import EndingScreen
from game.ui.screens.solo.world_cleared import WorldClearedScreen
from game.ui.widgets.footer import Offer
from game.words import _


class Milestones:
    """Nothing is stored. A world is celebrated when one run changes it from uncleared to cleared.

    So a replay never brings a screen back, and nor does a world that was cleared in an earlier release.
    """

    def __init__(
        self, context: Context, show: Callable[[Screen], object], play: Callable[[Level], object]
    ) -> None:
        self._context = context
        self._show = show
        self._play = play
        self._cleared: TierFile | None = None  # a world whose screen the player has yet to see

    def _progress(self) -> CampaignProgress:
        return CampaignProgress(self._context.records, self._context.settings.gentle)

    def world_at_stake(self, level: Level) -> TierFile | None:
        """Return the level's world if that is not cleared. Call this before the run is stored."""
        world = self._context.campaign.world_of(level)
        # The result says all that there is to say about a tier of one level.
        if world is None or len(world.levels) == 1 or self._progress().has_cleared(world):
            return None
        return world

    def note_run(self, world_at_stake: TierFile | None) -> None:
        """Call this once the run is stored."""
        if world_at_stake and self._progress().has_cleared(world_at_stake):
            self._cleared = world_at_stake

    def offers(self) -> list[Offer]:
        """Return the result's ways on to a world's screen. Leaving leads there too, since it comes once."""
        # The player may have changed the pace during a retry, and each pace has its own progress.
        if self._cleared is None or not self._progress().has_cleared(self._cleared):
            return []
        return [Offer(Action.CONFIRM, _("Go on"), self._celebrate), Offer(Action.BACK, "", self._celebrate)]

    def _celebrate(self) -> None:
        world = self._cleared
        assert world is not None
        self._cleared = None
        show_ending = self._show_ending if self._ends_campaign(world) else None
        self._show(WorldClearedScreen(self._context, world, self._play, show_ending))

    def _ends_campaign(self, world: TierFile) -> bool:
        """Tell whether this is the campaign's last world, or the last that was left to clear."""
        worlds = self._context.campaign.worlds
        if world not in worlds:
            return False
        progress = self._progress()
        return world is worlds[-1] or all(progress.has_cleared(each) for each in worlds)

    def _show_ending(self) -> None:
        if self._context.campaign.worlds:
            self._show(EndingScreen(self._context))
        else:  # Every tier's file has been deleted or broken since.
            self._context.back()
