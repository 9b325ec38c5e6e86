"""The palettes that a level can have. A level names one, or gives its three colours in the order of ROLES."""

from functools import cache

from game.errors import InputError, did_you_mean, quoted
from game.look.palette import BLUE, LIME, RED, STANDARD, WHITE, Colour, Palette, blend, rgb
from game.words import _

ROLES = "background", "wall", "corridor"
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


def _luminance(colour: Colour) -> float:
    return float(
        sum(weight * part**2.2 for weight, part in zip((0.2126, 0.7152, 0.0722), colour, strict=False))
    )


def palette_named(name: str) -> str:
    if name not in NAMED:
        cure = did_you_mean(
            name, NAMED, _("choose from {named}, or give colours by role", named=", ".join(NAMED))
        )
        raise InputError(_("{name} is not a palette; {cure}", name=quoted(name), cure=cure))
    return name


def palette_of_roles(given: dict[str, int]) -> str:
    """Refuses colours on which the game's own could not be read."""
    values = [
        given.get(role, int(usual, 16)) for role, usual in zip(ROLES, NAMED["paper"].split(), strict=True)
    ]
    background, wall, corridor = colours = [rgb(value) for value in values]
    for role, colour in zip(ROLES, colours, strict=True):
        if any(
            sum((a - b) ** 2 for a, b in zip(colour, kept, strict=True)) < 0.16 for kept in (LIME, BLUE, RED)
        ):
            raise InputError(
                _("the {role} is too like the entrance, the exit or the path; choose a greyer one", role=role)
            )
    if _luminance(background) > 0.06:
        raise InputError(_("the background is too light for the text on it; choose a darker one"))
    if _luminance(corridor) + 0.05 < 3 * (_luminance(wall) + 0.05):
        raise InputError(
            _("the corridor does not stand out from the wall; make it lighter, or the wall darker")
        )
    return " ".join(f"{value:06x}" for value in values)


@cache
def palette_of(text: str) -> Palette:
    if text == "paper":
        return STANDARD
    ink, wall, corridor = (rgb(int(value, 16)) for value in NAMED.get(text, text).split())
    panel = wall if _luminance(wall) < 0.06 else blend(ink, WHITE, 0.08)
    raised, rule, muted = (
        blend(panel, corridor if text in NAMED else WHITE, share) for share in (0.08, 0.25, 0.66)
    )
    return Palette(ink, panel, raised, rule, muted, wall=wall, corridor=corridor)
