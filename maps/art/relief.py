"""Works out a tile's normal map from its paint: dark seams are grooves, and the rest bulges."""

import math

from canvas import TILE, Color, Tile
from patterns import dice

BEVEL = 3  # Pixels from a groove to the flat of a stone.
DEPTH = 1.5
SEAM = 0.8  # A pixel this much darker than one beside it lies in a groove.
SOLID = 0.8  # Fainter paint is only shade, and leaves the ground's relief as it was.
UPRIGHT_LEAN = 0.9

Spot = tuple[int, int]
NEAR = sorted(
    (math.hypot(dx, dy), dx, dy)
    for dx in range(1 - BEVEL, BEVEL)
    for dy in range(1 - BEVEL, BEVEL)
)


def encoded(right: float, up: float) -> Color:
    """The normal that leans so far to the right and up for each step out of the picture."""
    length = math.hypot(right, up, 1)
    red, green, blue = (round(127.5 + 127.5 * part / length) for part in (right, up, 1))
    return red, green, blue


def normals(tile: Tile) -> Tile:
    tones = {spot: sum(color) for spot, (color, alpha) in tile.pixels.items() if alpha > SOLID}

    def inside(x: int, y: int) -> Spot:
        if tile.repeats:
            return x % TILE, y % TILE
        return min(max(x, 0), TILE - 1), min(max(y, 0), TILE - 1)

    def is_groove(x: int, y: int) -> bool:
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return tones[x, y] < SEAM * max(tones.get(inside(*spot), 0) for spot in around)

    raised = {spot for spot in tones if not is_groove(*spot)}

    def height(x: int, y: int) -> float:
        gap = next((way for way, dx, dy in NEAR if inside(x + dx, y + dy) not in raised), BEVEL)
        grain = 0.16 * dice("grain", x // 2, y // 2, tones[x, y])
        return DEPTH * math.sin(gap / BEVEL * math.pi / 2) + grain

    heights = {spot: height(*spot) for spot in tones}
    result = Tile()
    for x, y in tones:
        west, east, north, south = (
            heights.get(inside(*spot), 0)
            for spot in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        )
        lean = UPRIGHT_LEAN if y >= tile.upright_from else 0
        # Sixteenths keep the picture small.
        right, up = (round(8 * rise) / 16 for rise in (west - east, south - north))
        result.dot(x, y, encoded(right, up - lean))
    return result
