"""A market town by night."""

import props
from canvas import BLACK, TILE, Color, Tile, shade
from dungeon import floor, pillar
from patterns import (
    NORTH,
    SOUTH,
    between,
    cobbles,
    courses,
    edge_distance,
    floor_shades,
    ripple,
    shaped,
    speckled,
)
from tiled import Brush, Level, Light

GRASS: Color = (150, 176, 124)
LEAVES: Color = (116, 182, 112)
STREET: Color = (214, 204, 192)
PLASTER: Color = (246, 232, 204)
PLANKS: Color = (222, 174, 120)
TIMBER: Color = (126, 86, 64)
FACE = 20

# R and B are roofs over fronts (F, window W, door D); # is the wall of a house shown open.
PLAN = """
T..T....T.........::::..T......T.....T.T
..RRRRRR..BBBBB...::::..##############..
..RRRRRR..BBBBB.T.::::..#o__h___#___o#.T
T.RRRRRR..BBBBB...::::..#_______#____#..
..FWFDWF..FWDWF...::::..#_t___t____c_#..
...w.:w....w:w...L::::..#_______#____#..
.T...:......:....::::::.#____c__#o___#.T
.....:..T...:..:::::::::###_##_#######..
:::::::::::::::::::::::::::::::::::.....
::::::::::::::::x::::::x::::::::::::::::
::::::::L::::::::::::::::::::::::::L::::
.....::....T..:::::O::::::::x:::::::::::
..T..::.......:::::::L::::::.....::.....
.....::.......::x:::::::x:::..T..::..T..
.####-#####...::::::::::::::.....::.....
.#--------#.T..::::::::::::..BBBBB:RRRR.
.#-I----I-#.......::::.......BBBBB:RRRR.
.#---g-----:::::::::::..T....BBBBB:RRRR.
.#--------#.......::::.......FWDWF:FDWF.
.#-I----I-#..T...L::::........w:w.::.w..
.##########.......::::::::::::::::::...T
T...........T.....::::....T.............
""".split()


def grass(seed: int) -> Tile:
    tile = speckled(Tile().box(0, 0, TILE, TILE, GRASS), 8, shade(GRASS, 1.1), seed)
    for blade in range(5):
        x, y = between(0, 28, "x", seed, blade), between(0, 29, "y", seed, blade)
        tile.stamp(x, y, "g.g .g.", {"g": shade(GRASS, 0.84)})
    return tile


def street(shape: int, x: int, y: int) -> Color | None:
    depth = edge_distance(shape, x, y, rounding=14) - 2 + 2 * ripple(x, y)
    if depth < 1.5:
        return (160, 146, 112) if depth > 0 else None
    return cobbles(x, y, 4, STREET, 0.76)


def timber_frame(x: int, down: int, height: int) -> Color:
    if down >= height - 5:
        return courses(x, down - height + 5, 8, 5, shade(STREET, 0.85), 0.6)
    if down < 2 or x < 2 or x >= TILE - 2 or down == height - 6:
        return TIMBER
    return shade(PLASTER, 0.76 if down < 5 else 1)


def open_wall(shape: int, x: int, y: int) -> Color:
    if not shape & SOUTH and y >= TILE - FACE:
        return timber_frame(x, y - (TILE - FACE), FACE)
    depth = edge_distance(shape, x, y, face=FACE)
    return shade(TIMBER, 0.5 if depth < 1 else 1.45 if depth < 2 else 1.2 if depth < 5 else 0.72)


def roof(color: Color) -> list[Tile]:
    def shingles(shape: int, x: int, y: int) -> Color:
        depth = edge_distance(shape, x, y)
        if depth < 3:
            return shade(color, 0.4 if depth < 1 else 1.2)
        is_back = not shape & NORTH
        if is_back and y >= TILE - 6:
            return courses(x, y - (TILE - 6), 8, 6, shade(color, 1.25), 0.55)
        return courses(x, y, 8, 4 if is_back else 8, shade(color, 0.76 if is_back else 1), 0.66)

    return shaped(shingles)


def front() -> Tile:
    return Tile().paint(lambda x, y: timber_frame(x, y, TILE))


def window() -> Tile:
    tile = front().box(8, 8, 16, 14, TIMBER).box(10, 10, 12, 10, (255, 226, 120))
    tile.box(10, 15, 12, 5, (255, 244, 180)).box(15, 10, 2, 10, TIMBER)
    return tile.box(10, 14, 12, 1, TIMBER).block(7, 21, 18, 2, props.WOOD)


def door() -> Tile:
    tile = front().oval(16, 14, 10, 8, TIMBER).box(6, 14, 20, 18, TIMBER)
    tile.oval(16, 14, 8, 6, props.WOOD).box(8, 14, 16, 17, props.WOOD)
    for x in (11, 15, 19):
        tile.box(x, 9, 1, 22, shade(props.WOOD, 0.75))
    return tile.box(21, 20, 2, 2, props.GOLD)


def tree(seed: int) -> Tile:
    tile = Tile().block(13, 22, 6, 9, TIMBER)
    clumps = ((10, 8), (22, 8), (7, 15), (25, 15), (10, 21), (22, 21), (16, 19), (16, 7), (15, 13))
    for x, y in clumps:
        tile.ball(x, y, 6.4, 6, shade(LEAVES, between(88, 112, seed, x, y) / 100))
    return tile.outlined().over(Tile().oval(16, 16, 17, 17, BLACK, 0.35))


def crate() -> Tile:
    tile = Tile().paint(lambda x, y: courses(y, x, 32, 6, props.WOOD, 0.7))
    for top in (0, 17, 29):
        tile.block(0, top, TILE, 3, shade(props.WOOD, 1.15))
    tile.box(0, 0, 3, TILE, props.WOOD).box(29, 0, 3, TILE, props.WOOD)
    tile.paint(lambda x, y: TIMBER if y > 19 else None, 0.45)
    return tile.paint(lambda x, y: shade(TIMBER, 0.5) if {x, y} & {0, TILE - 1} else None)


def well() -> Tile:
    tile = Tile().oval(16, 20, 15, 11, shade(STREET, 0.66)).oval(16, 14, 15, 12, shade(STREET, 1.1))
    tile.oval(16, 14, 10.5, 8, shade(STREET, 0.5)).ball(16, 16, 9.5, 6, (100, 170, 230))
    return (
        tile.block(2, 6, 3, 12, TIMBER)
        .block(27, 6, 3, 12, TIMBER)
        .block(2, 5, 28, 3, props.WOOD)
        .outlined()
    )


def lamp_post() -> Tile:
    tile = Tile().box(15, 12, 2, 16, props.IRON).block(12, 27, 8, 3, props.IRON)
    tile.block(13, 1, 6, 2, props.IRON).block(11, 3, 10, 11, props.IRON)
    return tile.box(12, 5, 8, 7, (255, 236, 150)).box(14, 6, 4, 5, (255, 255, 240)).standing(29, 8)


def table() -> Tile:
    tile = Tile().block(6, 20, 3, 8, TIMBER).block(23, 20, 3, 8, TIMBER)
    tile.oval(16, 16, 14, 10, TIMBER).oval(16, 14, 14, 9.5, props.WOOD)
    return (
        tile.ball(11, 14, 4, 3, props.BONE)
        .block(19, 9, 4, 6, shade(props.IRON, 1.7))
        .standing(27, 14)
    )


def level() -> Level:
    indoors = "_htco-gI"
    planks = Tile().paint(lambda x, y: courses(x, y, 32, 8, PLANKS, 0.74))
    plants = [props.tufts(seed, LEAVES) for seed in range(3)]
    plants += [props.tufts(7, LEAVES, (255, 250, 240)), props.tufts(8, LEAVES, (255, 170, 200))]
    brushes = [
        Brush("Ground", "".join(PLAN), [grass(seed) for seed in range(8)]),
        Brush("Street", ":xOL", shaped(street), terrain="Street", also_joins=indoors + "D#"),
        Brush("Street", indoors, [planks]),
        Brush("Street", "-g", [floor(seed) for seed in range(8)]),
        Brush("Shade", indoors, floor_shades(), terrain="Shade", also_joins=":x"),
        Brush("Walls", "#", shaped(open_wall), terrain="House wall"),
        Brush("Walls", "R", roof((214, 106, 84)), terrain="Red roof"),
        Brush("Walls", "B", roof((122, 142, 190)), terrain="Slate roof"),
        Brush("Walls", "I", [pillar()]),
        Brush("Walls", "F", [front()]),
        Brush("Walls", "W", [window()]),
        Brush("Walls", "D", [door()]),
        Brush("Walls", "T", [tree(seed) for seed in range(3)]),
        Brush("Walls", "x", [crate()]),
        Brush("Walls", "O", [well()]),
        Brush("Props", ".", plants, chance=0.25),
        Brush("Props", "w", plants[3:]),
        Brush("Props", "L", [lamp_post()]),
        Brush("Props", "h", [props.brazier()]),
        Brush("Props", "c", [props.candles()]),
        Brush("Props", "g", [props.rune()]),
        Brush("Props", "t", [table()]),
        Brush("Props", "o", [props.barrel()]),
    ]
    lights = [
        Light("L", "street lamp", "ffb048", 220, 0.72),
        Light("w", "window", "ff9838", 90, 0.62, down=2),
        Light("h", "hearth", "ff8c40", 330, 0.65),
        Light("c", "candles", "ffb060", 260, 0.52),
        Light("g", "shrine", "a050ff", 380, 0.7),
        Light("Lcg", "glow", "fff0c8", 80, 0.3),
    ]
    return Level("town", PLAN, brushes, lights)
