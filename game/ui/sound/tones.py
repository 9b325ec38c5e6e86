"""The game's sounds as notes: soft bells on one pentatonic scale, so that any two agree."""

import wave
from array import array
from io import BytesIO
from math import exp, sin, tau
from typing import NamedTuple

SAMPLE_RATE = 22_050
_ATTACK = 0.004
_PENTATONIC = (0, 2, 4, 7, 9)


class Note(NamedTuple):
    start: float
    degree: int  # of the scale, from middle C
    seconds: float
    loudness: float
    slide: float = 0  # octaves per second


def _arpeggio(degrees: tuple[int, ...], gap: float, seconds: float, loudness: float) -> tuple[Note, ...]:
    return tuple(Note(index * gap, degree, seconds, loudness) for index, degree in enumerate(degrees))


CARVING_NOTES = 10
SOUNDS: dict[str, tuple[Note, ...]] = {
    **{f"carve {degree}": (Note(0, degree + 2, 0.22, 0.1),) for degree in range(CARVING_NOTES)},
    "step 0": (Note(0, 0, 0.05, 0.13, -4),),
    "step 1": (Note(0, 1, 0.05, 0.11, -4),),
    "bump": (Note(0, -5, 0.12, 0.4, -5),),
    "move": (Note(0, 5, 0.06, 0.1),),
    "count": (Note(0, 3, 0.16, 0.2),),
    "go": (Note(0, 8, 0.3, 0.22),),
    "hint": _arpeggio((3, 5, 7, 8, 10), 0.07, 0.25, 0.12),
    "refuse": _arpeggio((-1, -3), 0.09, 0.14, 0.25),
    "tick": (Note(0, 9, 0.09, 0.2),),
    "key": _arpeggio((7, 10, 5, 12), 0.06, 0.3, 0.16),
    "gem": _arpeggio((12, 15), 0.05, 0.22, 0.14),
    "portal": (Note(0, 2, 0.28, 0.2, 7), Note(0.1, 12, 0.25, 0.1, -3)),
    "shift": (Note(0, -8, 0.16, 0.25, -2),),
    "water": tuple(
        Note(0.08 * index, degree, 0.14, 0.14, 6) for index, degree in enumerate((-3, 0, -2, 2, -1))
    ),
    "flooded": tuple(
        Note(0.11 * index, degree, 0.25, 0.2, 3) for index, degree in enumerate((4, 1, -1, -4, -6))
    ),
    **{f"tune {degree}": (Note(0, degree, 0.85, 0.1),) for degree in range(10)},
    **{f"bass {degree}": (Note(0, degree - 5, 0.95, 0.14),) for degree in range(5)},
    "cleared": _arpeggio((5, 7, 8, 10), 0.085, 0.5, 0.2),
    "time up": _arpeggio((4, 2, -1), 0.17, 0.45, 0.25),
}


def samples(notes: tuple[Note, ...]) -> list[float]:
    mixed = [0.0] * (1 + int(SAMPLE_RATE * max(note.start + note.seconds for note in notes)))
    for note in notes:
        octave, degree = divmod(note.degree, len(_PENTATONIC))
        turn = tau * 261.63 * 2 ** (octave + _PENTATONIC[degree] / 12) / SAMPLE_RATE
        first, count, phase = int(note.start * SAMPLE_RATE), int(note.seconds * SAMPLE_RATE), 0.0
        slide = 2 ** (note.slide / SAMPLE_RATE)
        for index in range(count):
            # It rises from silence and returns to it exactly, so neither end clicks.
            envelope = (
                min(1.0, index / (_ATTACK * SAMPLE_RATE)) * exp(-3 * index / count) * (1 - index / count)
            )
            mixed[first + index] += note.loudness * envelope * (sin(phase) + 0.25 * envelope * sin(2 * phase))
            phase += turn
            turn *= slide
    return mixed


def wav(name: str) -> BytesIO:
    frames = array("h", [round(sample * 32767) for sample in samples(SOUNDS[name])]).tobytes()
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        # PulseAudio never starts a sound that is too short to fill its buffer, so each lasts a second.
        writer.writeframes(frames.ljust(2 * SAMPLE_RATE, b"\0"))
    file.seek(0)
    return file
