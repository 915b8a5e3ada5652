"""A rose window, for a light to shine through."""

import math

from canvas import TILE, Color, Tile, shade

PANES: tuple[Color, ...] = ((255, 90, 80), (255, 220, 110), (90, 150, 255), (120, 240, 150))
PETALS = 12
TILES_ACROSS = 12


def glass(x: int, y: int) -> Color | None:
    half = TILES_ACROSS * TILE / 2
    dx, dy = (x + 0.5) / half - 1, (y + 0.5) / half - 1
    reach = math.hypot(dx, dy)
    petal, across = divmod(math.atan2(dy, dx) / math.tau * PETALS, 1)
    aside = abs(across - 0.5) * math.tau / PETALS * reach
    if reach < 0.2:
        return shade(PANES[1], 1.3)
    if 0.26 < reach < 0.5 and aside < 0.24 * reach - 0.02:
        return PANES[(int(petal) + 2) % len(PANES)]
    is_in_petal = (reach < 0.78 and aside < 0.24 * reach - 0.02) or math.hypot(
        reach - 0.78, aside
    ) < 0.165
    return PANES[int(petal) % len(PANES)] if reach > 0.56 and is_in_petal else None


def tiles() -> list[Tile]:
    def tile(row: int, column: int) -> Tile:
        return Tile().paint(lambda x, y: glass(column * TILE + x, row * TILE + y))

    return [tile(*divmod(index, TILES_ACROSS)) for index in range(TILES_ACROSS**2)]
