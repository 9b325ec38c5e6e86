"""Time in a run is a whole number of ticks, so that a replay is exact on any machine."""

TICK_RATE = 120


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
