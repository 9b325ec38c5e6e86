"""The palettes that a level can have.

A level keeps its palette as text: either a name from NAMED, or three colours in hexadecimal, in the order
of ROLES. The rest of the palette is derived from those three.
"""

from functools import cache

from game.errors import InputError, did_you_mean, quoted
from game.look.colours import BLUE, LIME, RED, STANDARD, WHITE, Colour, Palette, blend, rgb
from game.words import _

ROLES = ("background", "wall", "corridor")
NAMED = {
    "paper": "0e1226 1a2040 f2eee3",
    "honey": "191405 352b10 f6e7bc",
    "brass": "1a0c13 391522 f6dde2",
    "orbit": "130d22 281540 e2d4f7",
    "tide": "071a1f 12323a e6f2ea",
    "rose": "1c0c1c 3a1838 fbe9f1",
    "sand": "1c1009 3a2114 f5dcc4",
    "frost": "0b1620 1c3147 dcebf7",
    "loom": "0b1a12 183323 e6f0d2",
    "slate": "131416 2b2d33 e4e4e0",
}
_STANDARD_NAME = "paper"

# A level's colours must keep this squared distance from lime, blue and red, as points in the RGB cube.
_LEAST_SQUARED_DISTANCE = 0.16
# The game's light text can be read on a colour of up to this luminance.
_LIGHTEST_BEHIND_TEXT = 0.06
# Corridors need this contrast ratio against walls. It is what the WCAG guidelines ask of graphics.
_LEAST_CONTRAST = 3


def palette_named(name: str) -> str:
    """Return the name if there is such a palette, and raise an InputError otherwise."""
    if name not in NAMED:
        choices = _("choose from {named}, or give colours by role", named=", ".join(NAMED))
        cure = did_you_mean(name, NAMED, choices)
        raise InputError(_("{name} is not a palette; {cure}", name=quoted(name), cure=cure))
    return name


def palette_of_roles(given: dict[str, int]) -> str:
    """Return the text for a level's own colours. A role that is not given has its standard colour.

    Raise an InputError if the maze, its markers or the game's text could not be read in these colours.
    """
    standard = dict(zip(ROLES, _parse_colours(NAMED[_STANDARD_NAME]), strict=True))
    values = {role: given.get(role, standard[role]) for role in ROLES}
    _check_readable({role: rgb(value) for role, value in values.items()})
    return " ".join(f"{value:06x}" for value in values.values())


@cache
def palette_of(text: str) -> Palette:
    """Return the whole palette for a name, or for the text that `palette_of_roles` gave."""
    if text == _STANDARD_NAME:
        return STANDARD
    is_named = text in NAMED
    values = _parse_colours(NAMED[text] if is_named else text)
    background, wall, corridor = (rgb(value) for value in values)
    is_wall_dark = _luminance(wall) < _LIGHTEST_BEHIND_TEXT
    panel = wall if is_wall_dark else blend(background, WHITE, 0.08)
    # A level's own corridor may be too dark to make text from.
    light = corridor if is_named else WHITE
    return Palette(
        ink=background,
        panel=panel,
        raised=blend(panel, light, 0.08),
        rule=blend(panel, light, 0.25),
        muted=blend(panel, light, 0.66),
        wall=wall,
        corridor=corridor,
    )


def _parse_colours(text: str) -> list[int]:
    return [int(word, 16) for word in text.split()]


def _check_readable(colours: dict[str, Colour]) -> None:
    for role, colour in colours.items():
        if any(_are_alike(colour, reserved) for reserved in (LIME, BLUE, RED)):
            raise InputError(
                _("the {role} is too like the entrance, the exit or the path; choose a greyer one", role=role)
            )
    if _luminance(colours["background"]) > _LIGHTEST_BEHIND_TEXT:
        raise InputError(_("the background is too light for the text on it; choose a darker one"))
    if _contrast_ratio(colours["corridor"], colours["wall"]) < _LEAST_CONTRAST:
        raise InputError(
            _("the corridor does not stand out from the wall; make it lighter, or the wall darker")
        )


def _are_alike(first: Colour, second: Colour) -> bool:
    squared_distance = sum((one - other) ** 2 for one, other in zip(first, second, strict=True))
    return squared_distance < _LEAST_SQUARED_DISTANCE


def _contrast_ratio(light: Colour, dark: Colour) -> float:
    """Return the contrast ratio as WCAG defines it, from 21 for white on black down to 1 for no contrast."""
    flare = 0.05  # The light that a screen reflects, even where it shows black.
    return (_luminance(light) + flare) / (_luminance(dark) + flare)


def _luminance(colour: Colour) -> float:
    """Return how light a colour looks, from 0 to 1, by the gamma and the weights of sRGB."""
    red, green, blue, _opacity = colour
    gamma = 2.2
    return float(0.2126 * red**gamma + 0.7152 * green**gamma + 0.0722 * blue**gamma)
