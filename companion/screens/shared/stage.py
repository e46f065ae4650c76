"""The middle of the table: the headline, whatever is happening, the clock and the prompt."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from companion.scenes.board import Board
from companion.scenes.page import Page
from companion.scenes.spotlight import Spotlight
from companion.scenes.widgets import Clock
from companion.screens.drawing import icons
from companion.screens.drawing.art import ems
from companion.screens.drawing.geometry import Box
from companion.screens.drawing.layer import FRAME, LEFT, Layer
from companion.screens.oled_picture import OledPicture
from companion.screens.shared import (
    chain,
    grid,
    invitation,
    listing,
    pageant,
    picks,
    recap,
    spotlight,
    tiles,
    tracks,
    two_codes,
    vote,
)

_LEAST_WIDTH, _LEAST_HEIGHT = 860, 460  # a smaller stage draws everything smaller
_ROOMY = 680
_GAP = 20


def draw(layer: Layer, box: Box, board: Board) -> None:
    """Draw the stage from its edges inwards. Each part takes its room from the box, and the middle gets the rest."""
    if board.spotlight:
        board = _cleared_for(board.spotlight, board)
    wide = box.w > 1.5 * box.h
    box = _codes_at_edge(layer, box, board, wide)
    layer, box = layer.zoomed(box, min(1, box.h / _least_height(board), box.w / _LEAST_WIDTH))
    # In ordinary play, with room to spare, each part keeps its place from one move to the next.
    steady = box.h >= _ROOMY and not _is_crowded(board) and not board.tracks
    if board.splash:
        box = _lobby_top(layer, box, board, wide)
    carded = board.headline_is_claim and not board.vote  # the claim's card is the headline
    if not carded:
        box = _headline(layer, box, board, steady)
    if board.coach:
        note, box = box.cut_bottom(190 if box.h > 560 else 150, 8)
        _coach(layer, note, board.coach)
    if board.hint:
        note, box = box.cut_bottom(92, 8)
        _hint(layer, note, board.hint)
    box = _prompt(layer, box, board, steady)
    track, box = box.cut_bottom(_clock_height(board, steady))
    if board.clock:
        bar, _ = track.cut_bottom(18)
        _clock(layer, bar.within(640, 14), board.clock)
    if carded:
        box = _detail_under_card(layer, box, board, steady)
    box = tracks.draw(layer, box, board)
    _middle(layer, box, board)


def _cleared_for(shown: Spotlight, board: Board) -> Board:
    """The board with a staged moment's words for its news, and nothing else in the middle."""
    board = replace(board, headline=shown.caption, detail=shown.detail)
    return replace(board, chain=(), grid=None, listings=(), tracks=(), crowned=None)


def _is_crowded(board: Board) -> bool:
    """Whether the middle needs all the room that it can get."""
    return bool(
        board.splash
        or board.recap
        or board.vote
        or board.spotlight
        or board.grid
        or board.listings
        or board.coach
        or board.crowned is not None
    )


def _least_height(board: Board) -> float:
    """The height below which this board is drawn smaller."""
    height = _LEAST_HEIGHT
    if board.coach:
        height += 200
    if board.hint:
        height += 60
    if board.tracks:
        height += 180
    return height


def _codes_at_edge(layer: Layer, box: Box, board: Board, wide: bool) -> Box:
    """Draw the invitation, unless it belongs at the top of a tall lobby. Returns the rest of the box."""
    if not board.invitation:
        return box
    if board.invitation.wifi:
        return two_codes.draw(layer, box, board.invitation.wifi, board.invitation, lobby=board.splash)
    if wide:
        card, box = box.cut_right(min(box.h - 170, 530 if board.splash else 330), _GAP)
        invitation.draw(layer, card, board.invitation)
    elif not board.splash:
        card, box = box.cut_bottom(290, 8)
        invitation.draw(layer, card, board.invitation)
    return box


def _lobby_top(layer: Layer, box: Box, board: Board, wide: bool) -> Box:
    """Draw the cover picture, or the invitation in its place on a tall stage. Two codes leave room for neither."""
    if (board.invitation and board.invitation.wifi) or (board.tiles and not board.listings):
        return box
    if board.invitation and not wide:
        card, box = box.cut_top(min(450, box.h * 0.46), 8)
        invitation.draw(layer, card, board.invitation, logo=True)
        return box
    return _cover(layer, box, board)


def _prompt(layer: Layer, box: Box, board: Board, steady: bool) -> Box:
    """Draw the prompt at the bottom of the box, and return the rest."""
    long = ems(board.prompt, layer.look.strong) * 38 > box.w and box.h > 400
    if steady or long:
        height = 92
    elif board.prompt or not _is_crowded(board):
        height = 52
    else:
        height = 0
    prompt, box = box.cut_bottom(height)
    layer.text(board.prompt, prompt, 50 if steady else 44, layer.look.accent, layer.look.strong, lines=2)
    return box


def _clock_height(board: Board, steady: bool) -> float:
    if steady:
        return 48
    return 34 if board.clock or not _is_crowded(board) else 8


def _detail_under_card(layer: Layer, box: Box, board: Board, steady: bool) -> Box:
    """Draw the detail at the bottom of the box, since there is no headline to put it under. Returns the rest."""
    least = 46 if board.detail else 0
    _, box = box.cut_top(8)
    detail, box = box.cut_bottom(96 if steady else least, 6)
    layer.text(board.detail, detail, 42 if steady else 38, layer.look.muted, lines=2)
    return box


def _cover(layer: Layer, box: Box, board: Board) -> Box:
    """Draw the picture in what the words and the listings leave, within reason. Returns the rest of the box."""
    lists = max(map(listing.height, board.listings), default=260 if board.inset else 0)
    below = 170 + (50 if board.detail else 0) + lists * 0.84
    picture, box = box.cut_top(min(max(box.h - below, 190), box.w / 2.7), 8)
    if board.tiles:
        tiles.draw(layer, picture, board.tiles)
    else:
        pageant.cover(layer, picture)
    return box


def _headline(layer: Layer, box: Box, board: Board, steady: bool) -> Box:
    """Draw the headline and its detail at the top of the box, and return the rest."""
    look = layer.look
    tall = box.h >= _ROOMY and not board.splash
    size = 82 if tall else 70
    two_lines = steady or ems(board.headline, look.display) * size * 0.82 > box.w
    two_lines_high = 2.3 if tall else 2.1
    headline, box = box.cut_top(size * (two_lines_high if two_lines else 1.2))
    layer.text(board.headline, headline, size, look.text, look.display, lines=3)
    if board.detail or steady:
        long = tall and ems(board.detail, look.body) * 36 > box.w
        detail, box = box.cut_top(96 if steady or long else 46)
        layer.text(board.detail, detail, 42 if tall else 38, look.muted, lines=2)
    return box.cut_top(12)[1]


def _coach(layer: Layer, box: Box, paragraph: str) -> None:
    look = layer.look
    layer.plate(box, look.night, look.accent, thickness=3)
    emblem, body = box.inset(20, 10).cut_left(72, 18)
    layer.icon(icons.mask, emblem.within(72, 72), look.accent)
    layer.text(paragraph, body, 40, align=LEFT, lines=6)


def _hint(layer: Layer, box: Box, hint: str) -> None:
    look = layer.look
    box = box.within(ems(hint, look.body) * 36 + 130, box.h)
    layer.plate(box, look.night, look.accent)
    sign, body = box.inset(18, 6).cut_left(52, 14)
    layer.icon(icons.bulb, sign.within(52, 52), look.accent)
    layer.text(hint, body, 36, align=LEFT, lines=3)


def _clock(layer: Layer, box: Box, clock: Clock) -> None:
    look = layer.look
    share = min(1, max(0, clock.left / clock.length)) if clock.length > 0 else 0
    layer.pill(box.inset(-4), look.night, look.muted, alpha=0.7)
    layer.icon(icons.pause if clock.since is None else icons.hourglass, Box.around((box.x - 28, box.centre[1]), 32))

    def run(layer: Layer, progress: float) -> None:
        layer.pill(box, look.accent, shown=share * (1 - progress))

    if clock.since is None:
        run(layer, 0)
    else:
        layer.animate(clock.since, clock.left, run, step=max(2 * FRAME, clock.length / (box.w * layer.scale)))


def _middle(layer: Layer, box: Box, board: Board) -> None:
    """Draw whatever there is to show side by side, or in a tall space one above the other, sized by weight."""
    parts: list[tuple[float, Callable[[Layer, Box], None]]] = []
    if board.crowned is not None and _has_room_for_crown(board):
        name = next((seat.name for seat in board.seats if seat.place == board.crowned), "")
        parts.append((1.3, partial(pageant.coronation, name=name)))
    if board.spotlight:
        parts.append((2, partial(spotlight.draw, spotlight=board.spotlight, board=board)))
    if board.recap:
        parts.append((3.5, partial(recap.draw, recap=board.recap, board=board)))
    if board.tiles and not board.listings:
        parts.append((2, partial(tiles.draw, tiles=board.tiles)))
    if board.grid and (board.vote is None or board.vote.stage == "talk"):  # it is what the table argues from
        parts.append((2, partial(grid.draw, grid=board.grid)))
    elif board.vote:
        if board.chain:
            strip, box = box.cut_top(64 if box.h > 500 else 44, 16)
            chain.strip(layer, strip, board.chain[-1])
        ballot = vote.draw if board.vote.up_label and not board.vote.picks else picks.draw
        parts.append((1.8, partial(ballot, vote=board.vote, board=board)))
    elif board.chain:
        parts.append((1.5, partial(chain.draw, chain=board.chain)))
    tallest = max(map(listing.height, board.listings), default=0)
    for index, each in enumerate(board.listings):
        weight = 1.35 if (index == 0 and not parts) or listing.is_long(each) else 1
        parts.append((weight, partial(listing.draw, listing=each, tallest=tallest)))
    if board.inset:
        parts.append((1, partial(_inset, page=board.inset)))
    if not parts and not board.splash:
        pageant.logo(layer, box.within(480, 190))
    weights = [weight for weight, _ in parts]
    stacked = len(parts) > len(board.listings) and box.h > 0.55 * box.w and not (board.splash or board.recap)
    cells = box.rows(weights, _GAP) if stacked else box.columns(weights, _GAP)
    for (_, part), cell in zip(parts, cells, strict=True):
        part(layer, cell)


def _has_room_for_crown(board: Board) -> bool:
    if board.recap:
        return len(board.recap.lanes) <= 7 and not (board.listings or board.invitation)
    return not (board.listings and board.invitation)


def _inset(layer: Layer, box: Box, page: Page) -> None:
    width = min(512, box.w - 36, (box.h - 36) * 2)
    glass = Box.around(box.centre, width, width / 2)
    layer.plate(glass.inset(-18), (0, 0, 0), layer.look.accent, thickness=3, corner="round")
    layer.put(OledPicture(replace(page, flipped=False)), glass)
