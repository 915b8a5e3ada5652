"""Turns a plan drawn in characters into a Tiled map and its tileset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from canvas import SHEET_COLUMNS, TILE, Tile, sheet_png, sheet_size
from patterns import SHAPES, STEPS, between, dice, without_idle_corners
from relief import normals


@dataclass(frozen=True)
class Brush:
    """Paints one layer wherever the plan has one of its characters. Later brushes win."""

    layer: str
    characters: str
    tiles: list[Tile]  # Variants to pick from, or with `terrain`, one for each shape.
    terrain: str = ""
    also_joins: str = ""
    chance: float = 1
    keys: Mapping[str, object] = field(default_factory=dict)  # The tiles' custom properties.
    rim: Sequence[tuple[float, float]] = ()  # Their collision shape.


@dataclass(frozen=True)
class Light:
    """Shines wherever the plan has one of its characters."""

    characters: str
    name: str
    color: str
    radius: int
    intensity: float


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


def add_properties(parent: Element, keys: Mapping[str, object]) -> None:
    properties = child(parent, "properties")
    for name, value in sorted(keys.items()):
        kind = "color" if name == "color" else "string" if isinstance(value, str) else "float"
        child(properties, "property", name=name, type=kind, value=value)


def describe_tile(tile: Element, brush: Brush) -> None:
    add_properties(tile, brush.keys)
    if brush.rim:
        shape = child(child(tile, "objectgroup"), "object", id=1, x=0, y=0)
        child(shape, "polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in brush.rim))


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
                    y=row * TILE + TILE // 2,
                )
                look = {"color": f"#ff{light.color}", "falloff": "linear", "radius": light.radius}
                source = {"intensity": light.intensity, "height": 64, "source_radius": 6}
                add_properties(point, look | source)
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
    painters = (brush for brush in level.brushes for _ in brush.tiles)
    for index, brush in enumerate(painters):
        if brush.keys:
            describe_tile(child(root, "tile", id=index), brush)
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


def sheets(name: str, tiles: list[Tile]) -> dict[str, bytes]:
    """A tileset's picture, and its normal map under the name that the demo looks for."""
    relief = [normals(tile) for tile in tiles]
    return {f"{name}.png": sheet_png(tiles), f"{name}_n.png": sheet_png(relief)}


def files(level: Level) -> dict[str, bytes]:
    tiles = [tile for brush in level.brushes for tile in brush.tiles]
    return sheets(level.name, tiles) | {
        f"{level.name}.tsx": tileset_xml(level, tiles),
        f"{level.name}.tmx": map_xml(level),
    }
