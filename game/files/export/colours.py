"""The colours of prints, and the game's own for the animation."""

Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
GREY = (90, 90, 90)
WHITE = (255, 255, 255)

INK = (0x0E, 0x12, 0x26)
PANEL = (0x1A, 0x20, 0x40)
PAPER = (0xF2, 0xEE, 0xE3)
MUTED = (0x9A, 0xA3, 0xC7)
AMBER = (0xFF, 0xB0, 0x20)

LIME = (0x00, 0xFF, 0x00)
BLUE = (0x00, 0x00, 0xFF)
RED = (0xF0, 0x20, 0x28)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
