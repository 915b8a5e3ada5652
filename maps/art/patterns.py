"""Repeatable randomness, textures that tile, and the 47 shapes of a tile among its neighbours."""

import hashlib
import math
from collections.abc import Callable
from functools import cache

from canvas import BLACK, TILE, Color, Tile, shade, tile_pixels

# A tile's like neighbours are bits, clockwise from north, as in demo/paint/tileset.h and Tiled.
STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64


def without_idle_corners(neighbours: int) -> int:
    sides = neighbours & (NORTH | EAST | SOUTH | WEST)
    return neighbours & (sides | (sides << 1 & (sides >> 1 | sides << 7)))


SHAPES = sorted({without_idle_corners(neighbours) for neighbours in range(256)})


@cache
def dice(*key: int | str) -> float:
    """From 0 up to 1, and always the same for a key."""
    return int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:4], "big") / 2**32


def between(low: int, high: int, *key: int | str) -> int:
    return low + int(dice(*key) * (high - low + 1))


def ripple(x: int, y: int) -> float:
    """A gentle wobble from -1 to 1 that carries on across tiles."""
    turn = math.tau / TILE
    waves = math.sin(x * turn + 1) + math.sin(y * turn * 2) + math.sin((2 * x + y) * turn + 2)
    return (waves + math.sin((3 * x - 3 * y) * turn)) / 4


def edge_distance(shape: int, x: int, y: int, rounding: float = 0, face: int = 0) -> float:
    """How far a pixel is inside its shape, whose southern edges are drawn back by `face`."""
    gaps = [
        math.hypot(
            max(dx * TILE - x - 0.5, x + 0.5 - (dx + 1) * TILE, 0),
            max(dy * TILE - face - y - 0.5, y + 0.5 - (dy + 1) * TILE, 0),
        )
        if not shape >> bit & 1
        else math.inf
        for bit, (dx, dy) in enumerate(STEPS)
    ]
    across, down = min(gaps[2], gaps[6]), min(gaps[0], gaps[4])
    if across < rounding and down < rounding:
        return rounding - math.hypot(rounding - across, rounding - down)
    return min(gaps)


@cache
def cobble(x: int, y: int, count: int, key: str) -> tuple[float, float, float]:
    """For `count` stones across a tile: the stone's dice, the way to its joint, and its slope."""
    size = TILE / count
    stones = []
    for row in range(int(y / size) - 2, int(y / size) + 3):
        for column in range(int(x / size) - 2, int(x / size) + 3):
            name = (key, column % count, row % count)
            dx = x + 0.5 - (column + 0.15 + 0.7 * dice("x", *name)) * size
            dy = y + 0.5 - (row + 0.15 + 0.7 * dice("y", *name)) * size
            stones.append((math.hypot(dx, dy), dice(*name), dy / size))
    nearest, second = sorted(stones)[:2]
    return nearest[1], second[0] - nearest[0], nearest[2]


def cobbles(x: int, y: int, count: int, color: Color, joint_tone: float = 0.7) -> Color:
    luck, joint, slope = cobble(x, y, count, "stones")
    if joint < 1:
        return shade(color, joint_tone)
    bevel = (1.08 if slope < 0 else 0.9) if joint < 2.6 else 1
    return shade(color, (0.9 + 0.16 * luck) * bevel)


def courses(x: int, y: int, width: int, height: int, color: Color, joint_tone: float) -> Color:
    """Staggered rows: bricks, planks or shingles."""
    row, down = divmod(y, height)
    column, across = divmod((x + row % 2 * width // 2) % TILE, width)
    if down == height - 1 or across == width - 1:
        return shade(color, joint_tone)
    return shade(color, (0.88 + 0.16 * dice("course", row, column)) * (1.1 if down == 0 else 1))


def shaped(shader: Callable[[int, int, int], Color | None]) -> list[Tile]:
    """A tile for each shape, from a function of the shape, x and y."""

    def tile(shape: int) -> Tile:
        return Tile().paint(lambda x, y: shader(shape, x, y))

    return [tile(shape) for shape in SHAPES]


def floor_shades() -> list[Tile]:
    """The darkening of floor along the foot of walls."""
    tiles = [Tile() for _ in SHAPES]
    for tile, shape in zip(tiles, SHAPES):
        for x, y in tile_pixels():
            band = min(edge_distance(shape, x, y), 8) // 2
            tile.dot(x, y, BLACK, (0.36, 0.22, 0.12, 0.05, 0)[int(band)])
    return tiles


def rims() -> list[Tile]:
    """The edge of something raised: a dark line with a pale one inside it."""

    def line(shape: int, x: int, y: int) -> Color | None:
        depth = edge_distance(shape, x, y)
        return BLACK if depth < 1 else (255, 255, 255) if depth < 3 else None

    return [rim.over(Tile(), 0.6) for rim in shaped(line)]


def speckled(tile: Tile, count: int, color: Color, *key: int | str) -> Tile:
    for speck in range(count):
        x, y = between(1, 29, "x", speck, *key), between(1, 29, "y", speck, *key)
        tile.box(x, y, between(1, 2, speck, *key), 1, color)
    return tile
