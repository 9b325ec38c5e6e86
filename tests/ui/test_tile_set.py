"""The rectangles that cover a set of tiles, checked against a plain set."""

from itertools import product
from random import Random

import pytest

from game.ui.board.tile_set import TileBlock, TileSet


def random_block(random):
    left, top = random.randint(-12, 12), random.randint(-12, 12)
    return TileBlock(range(left, left + random.randint(0, 14)), range(top, top + random.randint(0, 14)))


@pytest.mark.parametrize("seed", range(60))
def test_the_blocks_cover_each_tile_once(seed):
    random = Random(seed)
    bounds = TileBlock(range(-7, 9), range(-5, 11))
    tiles = TileSet(bounds)
    expected = set()
    for _ in range(random.randrange(8)):
        block = random_block(random)
        tiles.add(*block)
        expected |= set(product(*block))
    if seed % 3 == 0:
        block = random_block(random)
        tiles.add_all_but(block)
        expected |= set(product(*bounds)) - set(product(*block))

    covered = [tile for block in tiles.blocks() for tile in product(*block)]
    assert sorted(covered) == sorted(expected & set(product(*bounds)))


def test_a_whole_view_is_one_block():
    bounds = TileBlock(range(3, 80), range(-2, 40))
    tiles = TileSet(bounds)
    tiles.add(*bounds)
    assert list(tiles.blocks()) == [bounds]
