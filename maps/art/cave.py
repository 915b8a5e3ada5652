"""A cave of crystals and still pools."""

import props
from canvas import TILE, Color, Tile, shade
from patterns import (
    SOUTH,
    between,
    cobble,
    cobbles,
    dice,
    edge_distance,
    floor_shades,
    ripple,
    shaped,
    speckled,
)
from tiled import Brush, Level, Light

SAND: Color = (224, 212, 198)
STONE: Color = (206, 196, 198)
WATER: Color = (110, 186, 230)
FACE = 15

PLAN = """
########################################
#########....#############.....#########
######........###########...p....#######
####....c..#....########..........######
###..............#####.....#..#.....####
###..#....~~~~....###................###
##.......~~~~~~.........##.....#..p..###
##......~~~w~~~...#....####.........####
###.c...~~~~~~~.......######..#....#####
####......~~~...##.......#####....######
######..#......###.........####..#######
#######.......###...#...#...##....######
########...#####..................#.####
#######...######......f...b..#.......###
#####......#####..#.................m.##
###....#.....##.........#....~~~~.....##
##..m...............#.......~~~~~~..#.##
##.......#.....#.........#..~~~w~~....##
##...#.........##.......###..~~~~....###
###......m....#####...######........####
#####.......#########.########.c..######
########################################
""".split()


def ground(seed: int) -> Tile:
    tile = Tile().paint(lambda x, y: shade(SAND, 0.93 if cobble(x, y, 2, "mud")[1] < 1 else 1))
    for patch in range(2):
        x, y = between(9, 23, "x", seed, patch), between(5, 27, "y", seed, patch)
        width, height = between(4, 9, seed, patch), between(2, 4, patch, seed)
        tile.oval(x, y + 1, width, height, shade(SAND, 0.84))
        tile.oval(x, y, width, height, shade(SAND, 0.98 + 0.06 * dice(seed, patch)))
    return speckled(speckled(tile, 6, shade(SAND, 0.84), seed), 4, shade(SAND, 1.12), -seed)


def pool(shape: int, x: int, y: int) -> Color | None:
    depth = edge_distance(shape, x, y, rounding=22) - 5 + 2.5 * ripple(x, y)
    if depth < 0:
        return shade(SAND, 0.8) if depth > -2.5 else None
    if depth < 1.2:
        return (228, 246, 255)
    glints = y % 8 == 3 and (x + y // 8 * 13) % TILE < 5
    return shade(WATER, 1.2 if glints or depth < 5 else 1.05 if depth < 12 else 0.92)


def rock(shape: int, x: int, y: int) -> Color:
    inside = edge_distance(shape, x, y, rounding=11) + 1.6 * ripple(x, y) - 0.6
    if inside < 1.2:
        return shade(STONE, 0.36 if inside > 0 else 0.46)
    top = edge_distance(shape, x, y, rounding=8, face=FACE) + 1.6 * ripple(x, y) - 0.6
    if top < 1.2 and (not shape & SOUTH or top < inside - 2):
        return shade(cobbles(x * 2 % TILE, y, 3, STONE, 0.68), 0.86 - (y - 16) / 70)
    if top < 3:
        return shade(STONE, 1.18)
    return shade(
        cobbles(x, y, 3, STONE), 1 if top < 9 else 0.8 if top < 12 else 0.52 if top < 15 else 0.32
    )


def level() -> Level:
    litter = [props.pebbles(seed, STONE) for seed in range(6)]
    litter += [props.tufts(seed, (120, 180, 150)) for seed in range(3)]
    litter += [props.mushrooms((240, 150, 110), large=False), props.bones(False)]
    brushes = [
        Brush("Ground", "#.~wcpmfb", [ground(seed) for seed in range(16)]),
        Brush("Water", "~w", shaped(pool), terrain="Pool"),
        Brush("Shade", ".~wcpmfb", floor_shades(), terrain="Shade"),
        Brush("Walls", "#", shaped(rock), terrain="Rock"),
        Brush("Props", ".", litter, chance=0.17),
        Brush("Props", "c", [props.crystal((130, 210, 255))]),
        Brush("Props", "p", [props.crystal((240, 140, 255))]),
        Brush("Props", "m", [props.mushrooms((120, 240, 170), large=True)]),
        Brush("Props", "f", [props.campfire()]),
        Brush("Props", "b", [props.barrel()]),
    ]
    lights = [
        Light("c", "blue crystal", "3890ff", 270, 0.62),
        Light("p", "violet crystal", "b048ff", 270, 0.58),
        Light("m", "mushrooms", "38e880", 220, 0.46),
        Light("cpm", "glow", "ffffff", 90, 0.42),
        Light("w", "pool", "40d8e8", 170, 0.36),
        Light("f", "campfire", "ffa040", 340, 0.85),
        Light("f", "glow", "fff8c8", 120, 0.3),
    ]
    return Level("cave", PLAN, brushes, lights)
