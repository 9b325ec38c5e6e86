"""Shapes from text and pictures, scaled to a size."""

import io
import math
import random

import pytest
from PIL import Image, ImageDraw

from game.files.shapes import parse_shape, picture_shape
from game.files.user_input import Mistake

ELL = ["##..", "##..", "####", "####"]


def rows(shape, width, height):
    text = "".join(".#"[room] for room in shape.outline(width, height))
    return [text[start : start + width] for start in range(0, len(text), width)]


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def ell(mode, ink, paper):
    picture = Image.new(mode, (64, 64), ink)
    picture.paste(Image.new(mode, (32, 32), paper), (32, 0))
    return picture


def is_one_piece(lines):
    left = {(x, y) for y, line in enumerate(lines) for x, letter in enumerate(line) if letter == "#"}
    waiting = [left.pop()]
    while waiting:
        x, y = waiting.pop()
        near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        left -= near
        waiting += near
    return not left


@pytest.mark.parametrize("text", ["#.\n##", "#\n##", "\n\n  # \r\n  ##\r\n\n", "\n".join(ELL)])
def test_a_shape_is_stretched_to_the_size(text):
    assert rows(parse_shape(text), 4, 4) == ELL
    assert rows(parse_shape(text), 6, 2) == ["###...", "######"]


def test_spaces_are_outside():
    assert rows(parse_shape(" #\n###"), 3, 2) == [".#.", "###"]


def test_a_thin_part_is_thickened_rather_than_lost():
    dumbbell = ["###......###", "############", "###......###"]
    assert rows(parse_shape("\n".join(dumbbell)), 4, 1) == ["####"]


def test_a_pointed_picture_is_one_piece_at_every_size():
    picture = Image.new("L", (400, 400), 255)
    points = [(200 + math.sin(n * math.pi / 5) * r, 200 - math.cos(n * math.pi / 5) * r)
              for n, r in enumerate([195, 70] * 5)]  # fmt: skip
    ImageDraw.Draw(picture).polygon(points, fill=0)
    star = picture_shape(saved(picture))
    for side in range(5, 90):
        assert is_one_piece(rows(star, side, side)), side


def test_a_shape_is_refused_exactly_when_a_flood_cannot_fill_it():
    dice, verdicts = random.Random(1), []
    for _ in range(3000):
        width = dice.randint(1, 7)
        lines = ["".join(dice.choices("##.", k=width)) for _ in range(dice.randint(1, 7))]
        if "#" not in "".join(lines):
            continue
        try:
            parse_shape("\n".join(lines))
            verdicts.append(True)
        except Mistake as mistake:
            assert "several pieces" in str(mistake)
            verdicts.append(False)
        assert verdicts[-1] == is_one_piece(lines), lines
    assert min(verdicts.count(True), verdicts.count(False)) > 500


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("##.\n..#", 2, "several pieces"),
        ("##\n\n##", 2, "empty line"),
        ("\n##\n#x", 3, "`x` is no part"),
        ("...", 1, "no rooms"),
        pytest.param("#" * 1001, 1, "too large", id="wide"),
        pytest.param("#\n" * 1001, 1, "too large", id="tall"),
    ],
)
def test_a_faulty_shape_is_refused_with_its_line(text, line, words):
    with pytest.raises(Mistake, match=words) as refusal:
        parse_shape(text)
    assert refusal.value.line == line


def test_a_shape_that_shrinks_to_one_room_is_refused():
    with pytest.raises(Mistake, match="fewer than two rooms"):
        parse_shape("#.").outline(2, 1)


@pytest.mark.parametrize(
    ("picture", "kind"),
    [
        (ell("1", 0, 1), "PNG"),
        (ell("I;16", 9000, 60000), "PNG"),
        (ell("RGBA", "black", (0, 0, 0, 0)), "PNG"),
        (ell("LA", (0, 255), (0, 0)), "PNG"),
        (ell("RGBA", "black", (0, 0, 0, 0)), "GIF"),
        (ell("RGB", "navy", "yellow"), "JPEG"),
        (ell("CMYK", (0, 0, 0, 255), (0, 0, 0, 0)), "JPEG"),
        (ell("RGB", "red", "white"), "BMP"),
        (ell("RGB", "black", "white"), "WEBP"),
    ],
)
def test_dark_pixels_are_rooms_in_any_kind_of_picture(picture, kind):
    assert rows(picture_shape(saved(picture, kind)), 4, 4) == ELL


def test_a_photo_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 3  # upside down
    assert rows(picture_shape(saved(ell("L", 0, 255).rotate(180), "JPEG", exif=exif)), 4, 4) == ELL


def test_a_picture_in_pieces_is_refused():
    picture = Image.new("L", (30, 10), 0)
    picture.paste(255, (10, 0, 20, 10))
    with pytest.raises(Mistake, match="at 9x3 the shape is in several pieces"):
        picture_shape(saved(picture)).outline(9, 3)


def test_blank_huge_and_false_pictures_are_refused():
    with pytest.raises(Mistake, match="no dark pixels"):
        picture_shape(saved(Image.new("L", (4, 4), 200)))
    with pytest.raises(Mistake, match="more than 25,000,000 pixels"):
        picture_shape(saved(Image.new("1", (5001, 5000))))
    with pytest.raises(Mistake, match="save it as PNG"):
        picture_shape(b"<svg/>")


def test_any_damaged_picture_gives_a_shape_or_a_refusal():
    dice, refused = random.Random(1), 0
    for kind in ("PNG", "GIF", "JPEG", "BMP") * 50:
        data = bytearray(saved(ell("L", 0, 255), kind))
        data[dice.randrange(min(len(data), 200))] = dice.randrange(256)
        try:
            picture_shape(bytes(data[: dice.choice([None, 60])]))
        except Mistake:
            refused += 1
    assert 50 < refused < 200
