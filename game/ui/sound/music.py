"""A quiet tune for each palette. As the tension rises it quickens, and its bass comes on every beat."""

from typing import NamedTuple


class Tune(NamedTuple):
    """A digit is a degree of the scale, and a dot a rest. The bass has one to each bar of eight."""

    beat: float  # seconds
    melody: str
    bass: str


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
    def __init__(self, palette: str) -> None:
        self._tune = TUNES.get(palette, TUNES["paper"])
        self._beat, self._until_beat = -1, 0.0

    def advance(self, seconds: float, tension: float) -> list[str]:
        """The sounds that are due. Tension runs from 0 to 1."""
        self._until_beat -= seconds * (1 + 0.9 * tension)
        if self._until_beat > 0:
            return []
        length, melody, bass = self._tune
        self._beat, self._until_beat = (self._beat + 1) % len(melody), max(0, self._until_beat + length)
        pulse = 8 >> int(tension * 3.5)
        notes = [f"bass {bass[self._beat // 8]}"] * (self._beat % pulse == 0)
        return notes + [f"tune {melody[self._beat]}"] * (melody[self._beat] != ".")
