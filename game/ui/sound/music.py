"""A quiet tune for each palette. As the tension rises, the tune quickens and its bass comes more often."""

from typing import NamedTuple

BEATS_PER_BAR = 8
REST = "."

# At full tension the tune is this much faster, and the gap between bass notes has been halved three times.
_MOST_SPEED_UP = 0.9
_BASS_HALVINGS = 3.5  # It is rounded down, so the last halving comes a little before full tension.


class Tune(NamedTuple):
    """In the melody and the bass, a digit is a degree of the scale."""

    beat: float  # In seconds.
    melody: str  # A digit or a rest for each beat.
    bass: str  # A digit for each bar.


TUNES = {
    "paper": Tune(0.36, "5...3.2.3.......2...0.2.1.......5...3.2.3...5.6.5...3...0.......", "04130430"),
    "honey": Tune(0.27, "2.3.5.3.2.0.2...3.5.6.5.3.2.3...2.3.5.3.7.6.5...3.2.1.2.0.......", "02430130"),
    "brass": Tune(0.32, "4..4..5.4...2...4..4..6.5.......4..4..5.7...6...5..3..2.4.......", "44134124"),
    "orbit": Tune(0.30, "0.3.5.8.5.3.....1.4.6.9.6.4.....2.5.7.9.7.5.....1.3.6.8.5.......", "00114430"),
    "tide": Tune(0.34, "4.5.6...6.5.4...2.3.4...4.3.2...4.5.6...7.6.5...3.2.1...4.......", "44224314"),
    "rose": Tune(0.25, "7...8.7.5...7...9...8.7.8.......7...8.7.5...3...6.5.6...5.......", "03410310"),
    "sand": Tune(0.38, "1..2..1.4.......3..2..1.0.......1..2..4.6...5...4..2..0.1.......", "11301431"),
    "frost": Tune(0.33, "9...4...8...3...7...2...6.......9...4...8...5...6...3...4.......", "43214014"),
    "loom": Tune(0.26, "0.5.1.6.2.7.1...3.8.2.7.1.6.....0.5.1.6.2.7.4...3.6.2.6.0.......", "02310430"),
    "slate": Tune(0.31, "3.3...4.1.......3.3...6.4.......5.5...6.3.......2...1...3.......", "31340213"),
}


class Music:
    """A place in a tune, which goes round and round."""

    def __init__(self, palette: str) -> None:
        self._tune = TUNES.get(palette, TUNES["paper"])
        self._beat = -1  # The beat that was played last.
        self._seconds_until_beat = 0.0

    def advance(self, seconds: float, tension: float) -> list[str]:
        """Let time pass, and return the names of the sounds that are due. Tension runs from 0 to 1."""
        self._seconds_until_beat -= seconds * (1 + _MOST_SPEED_UP * tension)
        if self._seconds_until_beat > 0:
            return []
        tune = self._tune
        self._beat = (self._beat + 1) % len(tune.melody)
        self._seconds_until_beat = max(0, self._seconds_until_beat + tune.beat)

        sounds = []
        beats_per_bass_note = BEATS_PER_BAR // 2 ** int(tension * _BASS_HALVINGS)
        if self._beat % beats_per_bass_note == 0:
            bar = self._beat // BEATS_PER_BAR
            sounds.append(f"bass {tune.bass[bar]}")
        if tune.melody[self._beat] != REST:
            sounds.append(f"tune {tune.melody[self._beat]}")
        return sounds
