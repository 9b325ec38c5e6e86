"""Time in a run is a whole number of ticks, so that a replay is exact on any machine."""

TICK_RATE = 120


def to_ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


def to_seconds(ticks: int) -> float:
    return ticks / TICK_RATE


def whole_tenths(seconds: float) -> int:
    """The tenths of a second that a stopwatch would show. It never rounds up."""
    return int(seconds * 10 + 1e-6)  # so that 0.3, which a float holds as 0.2999…, still counts as 3


def clock_text(seconds: float, tenths: bool = True) -> str:
    """A time such as `1:07.3`, or `1:07` without its tenths."""
    whole_seconds, tenth = divmod(whole_tenths(seconds), 10)
    whole_minutes, second = divmod(whole_seconds, 60)
    hour, minute = divmod(whole_minutes, 60)
    text = f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"
    return f"{text}.{tenth}" if tenths else text
