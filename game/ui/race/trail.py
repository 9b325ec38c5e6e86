"""The name under which the podium knows a lane."""

from game.ui.race.lane import Lane

Trail = Lane
