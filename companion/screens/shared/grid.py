"""The history of a game: a row for each player and a column for each vote, the latest at the right."""

from companion.scenes.widgets import Cell, Column, Grid
from companion.screens.drawing import icons
from companion.screens.drawing.art import mix
from companion.screens.drawing.geometry import Box
from companion.screens.drawing.layer import LEFT, Layer

_NAMES = 190  # the width of their column
_ROW = 54
_LEGEND = 40
_NARROW, _WIDE = 46, 170  # the least room for a thumb, and for a name
_WIDEST = 1.5  # times as much


def draw(layer: Layer, box: Box, grid: Grid) -> None:
    look = layer.look
    rows = len(grid.names) + 2
    layer, box = layer.zoomed(box, min(1, box.h / (rows * _ROW * 0.72 + _LEGEND + 16)))
    least = _WIDE if any(cell.text for column in grid.columns for cell in column.cells) else _NARROW
    room = box.w - _NAMES - 32
    columns = grid.columns[-max(1, int(room / least)) :]
    pitch = min(least * _WIDEST, room / len(columns))
    box = box.within(max(560, _NAMES + 32 + pitch * len(columns)), rows * _ROW + _LEGEND + 16)
    layer.plate(box, look.panel, mix(look.accent, look.panel, 0.5), foot=look.panel_foot)
    legend, box = box.inset(16, 8).cut_bottom(_LEGEND)
    _legend(layer, legend, grid)
    names, box = box.cut_left(_NAMES)
    for index, (name, row) in enumerate(zip(grid.names, names.rows(rows)[1:], strict=False)):
        if index % 2 == 0:
            layer.plate(row._replace(w=row.w + box.w), look.night, radius=6, corner="round", alpha=0.3)
        layer.text(name, row.inset(8, 0), min(40, row.h * 0.85), look.text, look.strong, align=LEFT)
    foot = names.rows(rows)[-1]
    layer.text(grid.feet, foot.inset(8, 0), min(32, foot.h * 0.8), look.muted, align=LEFT)
    for column in columns:
        strip, box = box.cut_left(pitch)
        _column(layer, strip, column)


def _column(layer: Layer, box: Box, column: Column) -> None:
    look = layer.look
    head, *rows, foot = box.rows(len(column.cells) + 2)
    layer.text(column.head, head, min(32, head.h * 0.8), look.muted, look.strong)
    for cell, row in zip(column.cells, rows, strict=True):
        _cell(layer, row.inset(2, 2), cell)
    side = min(foot.w, foot.h) - 6
    spot = foot.within(side, side)
    if column.state:
        layer.pill(spot, look.up if column.state == "up" else look.down)
    if column.foot:
        layer.text(column.foot, spot, side * 0.8, look.night if column.state else look.muted, look.strong)
    elif column.state:
        layer.icon(icons.tick if column.state == "up" else icons.cross, spot.inset(side * 0.22), look.night)


def _cell(layer: Layer, box: Box, cell: Cell) -> None:
    """A member stands on a bright plate, and a leader has a heavy frame."""
    look = layer.look
    if cell.member:
        layer.plate(box, look.paper, look.accent, radius=8, corner="round")
    up, down = (look.green_ink, look.red_ink) if cell.member else (look.up, look.down)
    size = min(34, box.h * 0.8)
    if cell.text:
        layer.text(cell.text, box.inset(6, 0), size, look.ink if cell.member else look.text)
    elif cell.thumb:
        layer.text("▲" if cell.thumb == "up" else "▼", box, size, up if cell.thumb == "up" else down)
    if cell.leads:
        layer.plate(box, None, look.red_ink if cell.member else look.accent, thickness=4, radius=8, corner="round")


def _legend(layer: Layer, box: Box, grid: Grid) -> None:
    samples = [
        (words, cell) for words, cell in ((grid.leader, Cell(leads=True)), (grid.member, Cell(member=True))) if words
    ]
    for (words, cell), room in zip(samples, box.columns(len(samples), 16), strict=True):
        spot, label = room.cut_left(30, 10)
        _cell(layer, spot.within(30, 26), cell)
        layer.text(words, label, 28, layer.look.muted, align=LEFT)
