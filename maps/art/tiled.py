"""Turns a plan drawn in characters into a Tiled map and its tileset."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from canvas import SHEET_COLUMNS, TILE, Tile, sheet_png, sheet_size
from patterns import SHAPES, STEPS, between, dice, without_idle_corners


@dataclass(frozen=True)
class Brush:
    """Paints one layer wherever the plan has one of its characters. Later brushes win."""

    layer: str
    characters: str
    tiles: list[Tile]  # Variants to pick from, or with `terrain`, one for each shape.
    terrain: str = ""
    also_joins: str = ""
    chance: float = 1


@dataclass(frozen=True)
class Light:
    """Shines wherever the plan has one of its characters."""

    characters: str
    name: str
    color: str
    radius: int
    intensity: float
    down: int = TILE // 2  # From the top of its tile.


@dataclass(frozen=True)
class Level:
    name: str
    plan: list[str]
    brushes: list[Brush]
    lights: list[Light]


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def document(root: Element) -> bytes:
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root) + b"\n"


def pick_tile(plan: list[str], brush: Brush, column: int, row: int) -> int:
    if not brush.terrain:
        return between(0, len(brush.tiles) - 1, brush.layer, column, row)
    neighbours = 0
    for bit, (dx, dy) in enumerate(STEPS):
        line = plan[min(max(row + dy, 0), len(plan) - 1)]
        character = line[min(max(column + dx, 0), len(line) - 1)]
        neighbours |= (character in brush.characters + brush.also_joins) << bit
    return SHAPES.index(without_idle_corners(neighbours))


def paint_layers(level: Level) -> dict[str, list[list[int]]]:
    layers: dict[str, list[list[int]]] = {}
    first_gid = 1
    for brush in level.brushes:
        gids = layers.setdefault(brush.layer, [[0] * len(line) for line in level.plan])
        for row, line in enumerate(level.plan):
            for column, character in enumerate(line):
                if character in brush.characters and dice(first_gid, column, row) < brush.chance:
                    gids[row][column] = first_gid + pick_tile(level.plan, brush, column, row)
        first_gid += len(brush.tiles)
    return layers


def add_lights(group: Element, level: Level) -> None:
    for row, line in enumerate(level.plan):
        for column, character in enumerate(line):
            for light in (light for light in level.lights if character in light.characters):
                number = len(group) + 1
                point = child(
                    group,
                    "object",
                    id=number,
                    name=f"{light.name} {number}",
                    type="light",
                    x=column * TILE + TILE // 2,
                    y=row * TILE + light.down,
                )
                keys = child(point, "properties")
                child(keys, "property", name="color", type="color", value=f"#ff{light.color}")
                child(keys, "property", name="falloff", value="linear")
                child(keys, "property", name="intensity", type="float", value=light.intensity)
                child(keys, "property", name="radius", type="float", value=light.radius)
                child(point, "point")


def map_xml(level: Level) -> bytes:
    size = {"width": len(level.plan[0]), "height": len(level.plan)}
    root = child(
        Element(""),
        "map",
        version="1.8",
        orientation="orthogonal",
        **size,
        tilewidth=TILE,
        tileheight=TILE,
        infinite=0,
    )
    child(root, "tileset", firstgid=1, source=f"{level.name}.tsx")
    layers = paint_layers(level)
    for number, (name, gids) in enumerate(layers.items(), 1):
        data = child(child(root, "layer", id=number, name=name, **size), "data", encoding="csv")
        data.text = "\n" + ",\n".join(",".join(map(str, row)) for row in gids) + "\n"
    lights = child(root, "objectgroup", id=len(layers) + 1, name="Lights")
    add_lights(lights, level)
    root.attrib.update(nextlayerid=str(len(layers) + 2), nextobjectid=str(len(lights) + 1))
    return document(root)


def tileset_xml(level: Level, tiles: list[Tile]) -> bytes:
    width, height = sheet_size(tiles)
    root = child(
        Element(""),
        "tileset",
        version="1.8",
        name=level.name,
        tilewidth=TILE,
        tileheight=TILE,
        tilecount=width * height // TILE**2,
        columns=SHEET_COLUMNS,
    )
    child(root, "image", source=f"{level.name}.png", width=width, height=height)
    terrains = child(root, "wangsets")
    first = 0
    for brush in level.brushes:
        if brush.terrain:
            terrain = child(terrains, "wangset", name=brush.terrain, type="mixed", tile=first)
            child(terrain, "wangcolor", name=brush.terrain, color="#ff8000", tile=-1, probability=1)
            for index, shape in enumerate(SHAPES[1:], 1):
                bits = ",".join(str(shape >> bit & 1) for bit in range(8))
                child(terrain, "wangtile", tileid=first + index, wangid=bits)
        first += len(brush.tiles)
    return document(root)


def files(level: Level) -> dict[str, bytes]:
    tiles = [tile for brush in level.brushes for tile in brush.tiles]
    return {
        f"{level.name}.png": sheet_png(tiles),
        f"{level.name}.tsx": tileset_xml(level, tiles),
        f"{level.name}.tmx": map_xml(level),
    }
