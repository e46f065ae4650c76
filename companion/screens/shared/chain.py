"""The claims of a turn as cards from left to right, with the court's demands side by side in one tray."""

from companion.scenes.widgets import Link
from companion.screens.drawing import icons
from companion.screens.drawing.art import mix
from companion.screens.drawing.geometry import Box
from companion.screens.drawing.layer import Layer

_LOWEST = 170
_NARROWEST = 138
_STEP = 30  # between two steps, where the arrow goes


def draw(layer: Layer, box: Box, chain: tuple[Link, ...]) -> None:
    """Draw the latest claims that fit, in one row or two."""
    room = max(1, int(box.w / _NARROWEST))
    rows = [chain[-room:]]
    if box.h >= 2 * _LOWEST and len(chain) * 250 > box.w:
        rows = _two_rows(chain[-2 * len(rows[0]) :], len(rows[0]))
    longest = max(map(len, rows))
    tallest = 360 if len(chain) == 1 else 280
    box = box.within(box.w, len(rows) * tallest)
    for row, line in zip(rows, box.rows(len(rows), 26), strict=True):
        pitch = min(box.w / longest, 860 if len(chain) == 1 else 420)
        _row(layer, line.within(pitch * len(row), line.h), row)


def strip(layer: Layer, box: Box, link: Link) -> None:
    """Draw one claim on one line, to leave room for the vote on it."""
    text = " · ".join(part for part in (link.who, link.role, link.text, link.stamp) if part)
    side = box.h + 14
    box = box.within(900, box.h)
    layer.plate(box, layer.look.paper, layer.look.ink, foot=layer.look.paper_foot, radius=12)
    spot, words = box.inset(16, 0).cut_left(side, 10)
    layer.emblem(link.role, Box.around(spot.centre, side))
    layer.text(text, words, box.h * 0.72, layer.look.ink, layer.look.strong)


def _two_rows(chain: tuple[Link, ...], most: int) -> list[tuple[Link, ...]]:
    """Break near the middle, and not between two demands if that can be helped."""

    def cost(at: int) -> float:
        parts_demands = chain[at - 1].demand and chain[at].demand
        return max(at, len(chain) - at) + (2.5 if parts_demands else 0)

    breaks = [at for at in range(1, len(chain)) if max(at, len(chain) - at) <= most]
    at = min(breaks, key=cost, default=0)
    return [row for row in (chain[:at], chain[at:]) if row]


def _row(layer: Layer, box: Box, links: tuple[Link, ...]) -> None:
    steps: list[list[Link]] = []
    for link in links:
        if link.demand and steps and steps[-1][0].demand:
            steps[-1].append(link)
        else:
            steps.append([link])
    cells = box.columns([len(step) for step in steps], _STEP)
    for index, (step, cell) in enumerate(zip(steps, cells, strict=True)):
        if index:
            layer.icon(icons.chevron, Box.around((cell.x - _STEP / 2, cell.centre[1]), _STEP), layer.look.accent)
        if step[0].demand:
            layer.plate(cell.inset(0, -6), layer.look.night, layer.look.accent, alpha=0.8)
            cell = cell.inset(8, 2)
        for link, card in zip(step, cell.columns(len(step), 6), strict=True):
            _card(layer, card, link)


def _card(layer: Layer, box: Box, link: Link) -> None:
    """Draw one claim's card.

    An open claim has a second rim, and one that was tested its stamp. One that merely stands has no mark, since a tick
    would read as "true".
    """
    look = layer.look
    layer, box = layer.zoomed(box, min(1.5, box.h / 216, box.w / 180))
    layer.plate(box.moved(0, 6), (0, 0, 0), alpha=0.3)
    layer.plate(box, look.paper, look.ink, foot=look.paper_foot)
    if link.fate == "open":
        layer.plate(box.inset(7), None, mix(look.ink, look.paper, 0.45), radius=12)
    ink = mix(look.ink, look.paper, 0.3) if link.fate == "caught" else look.ink
    face = box.inset(max(14, box.w * 0.06), 15).within(box.w, 250)
    if box.w > 1.7 * box.h:
        spot, face = box.inset(22, 15).cut_left(min(box.h - 44, box.w * 0.3), 14)
        who, role, text = face.rows((1.15, 1.35, 1.6))
    else:
        who, role, text = face.rows((1.3, 1.25, 1.75))
        spot = who.cut_left(min(who.h + 26, who.w * 0.46))[0].moved(-18, -14)
        who = who.cut_left(spot.w - 16)[1]
    layer.emblem(link.role, Box.around(spot.centre, spot.w))
    layer.text(link.who, who, min(50, who.w / 2.8), look.red_ink, look.strong)
    layer.text(link.role, role, 64, ink, look.display)
    if link.stamp:
        colour = look.red_ink if link.fate == "caught" else look.green_ink
        text = text.cut_bottom(28)[1]
        with layer.tilted(Box.around((box.centre[0], box.bottom - 10), min(box.w - 8, 260), 56), 5) as (stamp, area):
            stamp.plate(area, colour, look.paper, thickness=3, radius=8, corner="round")
            stamp.text(link.stamp, area.inset(14, 4), 44, (255, 250, 238), look.display)
    layer.text(link.text, text, 38, ink, lines=3)
