"""Time in a run is a whole number of ticks, so that a replay is exact on any machine."""

TICK_RATE = 120

# A longer frame is a stall, and counts as this long: 15 frames a second still play at full speed.
LONGEST_FRAME = 1 / 15


def to_ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def to_seconds(ticks: int) -> float:
    return ticks / TICK_RATE


def clock_text(seconds: float, tenths: bool = True) -> str:
    """`1:07.3`, or `1:07`. Never rounds up, like a stopwatch."""
    minutes, rest = divmod(int(seconds * 10 + 1e-6), 600)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{rest // 10:02}" if hours else f"{minutes}:{rest // 10:02}"
    return f"{text}.{rest % 10}" if tenths else text


class Metronome:
    """Turns frames of any length into ticks."""

    def __init__(self) -> None:
        self.fraction = 0.0  # of a tick, left over; drawing interpolates by it

    def ticks_in(self, seconds: float, hurry: bool = False) -> int:
        """`hurry` borrows from the next frame if this one is shorter than a tick, so that no key waits."""
        due = self.fraction + min(seconds, LONGEST_FRAME) * TICK_RATE + 1e-9
        ticks = max(int(due), hurry and due > 0)
        self.fraction = due - ticks
        return int(ticks)
