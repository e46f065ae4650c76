from dataclasses import fields, replace

import pygame
import pytest

from companion.scenes.board import Board
from companion.scenes.page import Page
from companion.scenes.widgets import (
    Badge,
    Cell,
    Claims,
    Clock,
    Column,
    CribEntry,
    Flight,
    Grid,
    Legend,
    Listing,
    Pile,
    Seat,
    Tile,
)
from companion.screens.drawing.art import ASCENT, DESCENT, TextLine, cap_height
from companion.screens.shared import SharedScreen, claims, faults, ring
from companion.screens.shared.compose import compose
from tests.screens import samples
from tests.screens.looking import FULL_HD, GALLERY, SMALL, fresh, lines, pixels


def test_pixels_do_not_depend_on_what_was_drawn_before_and_every_change_is_reported():
    screen, mirror = SharedScreen(SMALL), pygame.Surface(SMALL, 0, 32)
    for index, (name, board) in enumerate(GALLERY.items()):
        now = (350, 1300, 6000)[index % 3]
        for moment in (1400, 100, now):
            for rect in screen.draw(board, moment):
                mirror.blit(screen.surface, rect, rect)
        assert pixels(screen) == fresh(board, now), name
        assert mirror.get_buffer().raw == pixels(screen), name


def test_nothing_is_drawn_at_rest_until_a_repaint_is_forced():
    screen = SharedScreen(SMALL)
    screen.draw(samples.table("ffg", 3), 0)
    screen.surface.fill("magenta")
    assert screen.draw(samples.table("ffg", 3), 1000) == []
    assert screen.deadline(1000) is None
    assert pygame.transform.average_color(screen.surface)[:3] == (255, 0, 255)
    screen.invalidate()
    assert screen.draw(samples.table("ffg", 3), 1000) == [screen.surface.get_rect()]
    assert pixels(screen) == fresh(samples.table("ffg", 3), 0)


def test_a_new_board_repaints_only_what_changed():
    screen, board = SharedScreen(SMALL), samples.table("ffg", 6)
    screen.draw(board, 0)
    changed = screen.draw(replace(board, prompt="Waiting for Cy"), 0)
    assert 0 < sum(rect.w * rect.h for rect in changed) < 0.03 * SMALL[0] * SMALL[1]


@pytest.mark.parametrize(("name", "end"), [("claim-ffg-3", 5000), ("vote-reveal", 1450), ("recap-4", 1800)])
def test_following_the_deadlines_plays_a_motion_to_its_end(name, end):
    screen, times = SharedScreen(SMALL), [0.0]
    screen.draw(GALLERY[name], 0)
    while (now := screen.deadline(times[-1])) is not None:
        assert times[-1] < now < times[-1] + 50
        screen.draw(GALLERY[name], now)
        times.append(now)
    assert times[-1] == end
    assert pixels(screen) == fresh(GALLERY[name], 60_000) != fresh(GALLERY[name], 0)


def test_a_stopped_clock_needs_no_frames():
    screen = SharedScreen(SMALL)
    screen.draw(Board("plain", clock=Clock(5000, 3000, None)), 0)
    assert screen.deadline(0) is None


def test_tokens_show_only_while_they_fly():
    still = samples.table("ffg", 3)
    flying = replace(still, flights=(Flight(1000, 1, None, "cash", 2),))
    assert fresh(flying, 1000) == fresh(flying, 1700) == fresh(still, 0) != fresh(flying, 1350)


def test_a_reveal_does_not_give_its_result_away_at_the_start():
    hoax = GALLERY["vote-reveal"]
    seats = tuple(replace(seat, thumb=seat.thumb and "up") for seat in hoax.seats)
    believed = replace(hoax, seats=seats, vote=replace(hoax.vote, up=4, down=0, winner="up", verdict="Believed"))
    assert fresh(hoax, 50) == fresh(believed, 50)
    assert fresh(hoax, 1500) != fresh(believed, 1500)


SEAT = Seat(1, "Ann", piles=(Pile("gold", "gold", 1),), bundles=Pile("trio", "Trios", 0), score=0)
BOARD = Board("erben", seats=(SEAT, replace(SEAT, place=2, card="Monk")), emblems=(("Monk", "monk"),))
SEAT_CHANGES = {
    "place": 3,
    "name": "Bea",
    "live": False,
    "turn": True,
    "awaited": True,
    "piles": (Pile("gold", "gold", 1, pending=-1),),
    "bundles": Pile("trio", "Trios", 2),
    "covers": ("Monk",),
    "score": 1,
    "card": "Monk",
    "badges": (Badge("bot", ""),),
    "thumb": "cast",
    "note": "Out",
    "vacant": True,
    "claims": (Claims("Monk", 1),),
}
BOARD_CHANGES = {
    "look": "eon",
    **dict.fromkeys(("title", "headline", "detail", "prompt", "toast", "coach", "hint"), "Words"),
    "seats": (),
    "goal": 10,
    "chain": samples.LONG_CHAIN[:1],
    "clock": Clock(5000, 5000, 0),
    "flights": (Flight(0, None, 1, "wine", 1),),
    "vote": GALLERY["vote-talk"].vote,
    "spotlight": GALLERY["staged-card"].spotlight,
    "recap": GALLERY["recap-4"].recap,
    "listings": (Listing("Payout", ()),),
    "crib": (CribEntry("Monk", "2 wine"),),
    "emblems": (),
    "legend": Legend(*"abcdef"),
    "tracks": samples.AVALON,
    "grid": Grid(("Ann",), (Column("1", (Cell("up"),)),)),
    "tiles": (Tile("Hoax", "3 to 14 players", "ffg"),),
    "timer": Clock(5000, 5000, 0),
    "invitation": samples.INVITATION,
    "alerts": ("Not saving",),
    "inset": Page("Menu"),
    "splash": True,
    "crowned": 1,
    "flat": True,
}


def test_everything_on_a_board_shows():
    drawn = [field.name for field in fields(Board) if field.name != "moves"]  # which only a phone has room for
    variants = {name: replace(BOARD, **{name: BOARD_CHANGES[name]}) for name in drawn}
    for field in fields(Seat):
        seat = replace(SEAT, **{field.name: SEAT_CHANGES[field.name]})
        variants[f"seat's {field.name}"] = replace(BOARD, seats=(seat, BOARD.seats[1]))
    screen, plain = SharedScreen(SMALL), fresh(BOARD, 300)
    for name, board in variants.items():
        screen.draw(board, 300)
        assert pixels(screen) != plain, name


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("count", range(2, 15))
def test_seats_run_clockwise_without_overlapping(count, flat):
    found = lines(replace(samples.table("erben", count), flat=flat, headline="", prompt=""))
    names = [found[name] for name in samples.NAMES[:count]]
    assert all(pygame.Rect((0, 0), FULL_HD).contains(name) and len(name.collidelistall(names)) == 1 for name in names)
    middle = sum((pygame.Vector2(name.center) for name in names), pygame.Vector2()) / count
    angles = [(name.center - middle).as_polar()[1] for name in names]
    assert sum((after - before) % 360 for before, after in zip(angles, angles[1:] + angles[:1], strict=True)) < 361


@pytest.mark.parametrize(("look", "count"), [("ffg", 3), ("ffg", 6), ("erben", 8), ("erben", 14), ("eon", 12)])
def test_names_counts_and_scores_have_capitals_of_40_pixels_and_the_headline_more(look, count):
    seat = replace(samples.seats(look, 1)[0], name="Giuseppe", score=9)
    seat = replace(
        seat,
        piles=tuple(replace(pile, count=7) for pile in seat.piles),
        bundles=seat.bundles and replace(seat.bundles, count=7),
    )
    board = replace(samples.claim(look, count), seats=tuple(replace(seat, place=20 + n) for n in range(count)))
    _, sheet = compose(replace(board, headline="Ann takes the lot"), FULL_HD)
    capitals = {
        (sprite.art.text, sprite.rect[3] / (ASCENT + DESCENT) * cap_height(sprite.art.face))
        for sprite in sheet.sprites
        if isinstance(sprite.art, TextLine) and sprite.art.text in ("Giuseppe", "7", "9", "Ann takes the lot")
    }
    assert len(capitals) == 4
    assert min(height for _, height in capitals) >= 40
    assert max(capitals, key=lambda pair: pair[1])[0] == "Ann takes the lot"


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1280, 720), (2560, 1080), (3840, 2160)])
def test_in_no_sample_is_anything_clipped_or_overlapping(size):
    assert {name: found for name, board in GALLERY.items() if (found := faults(board, size))} == {}


@pytest.mark.parametrize("size", [(1, 1), (90, 240), (480, 40)])
def test_a_board_with_everything_at_once_is_drawn_on_any_screen(size):
    for recap in (None, BOARD_CHANGES["recap"]):
        board = Board(**BOARD_CHANGES | {"seats": samples.seats("erben", 14), "recap": recap})
        assert SharedScreen(size).draw(board, 300) == [pygame.Rect((0, 0), size)]


def test_faults_name_clipped_text_and_missing_glyphs():
    verdict = replace(GALLERY["vote-reveal"].vote, verdict="明")
    board = Board("ffg", seats=(Seat(1, "Ann", note="W" * 90),), vote=verdict, inset=Page("M" * 30))
    assert faults(board, FULL_HD) == [f"clipped: {'W' * 90!r}", "no glyph for '明' in '明'", f"clipped: {'M' * 30!r}"]


def test_faults_name_what_overlaps_and_what_is_off_the_screen(monkeypatch):
    board = GALLERY["story-ffg-3"]
    monkeypatch.setattr(claims, "_width", lambda claims: 20)
    monkeypatch.setattr(claims, "_plan", claims._plan.__wrapped__)
    assert any(fault.startswith("overlapping") for fault in faults(board, FULL_HD))
    monkeypatch.setattr(ring, "arrange", lambda area, *rest, arrange=ring.arrange: arrange(area.moved(200, 0), *rest))
    assert "off the screen: '/4'" in faults(board, FULL_HD)


def test_the_rulebooks_long_chain_shows_whole_and_a_longer_one_shows_its_latest():
    for count in range(7, 15):
        board = replace(
            samples.court(count), chain=tuple(replace(link, who=f"No.{n}") for n, link in enumerate(samples.LONG_CHAIN))
        )
        assert {link.who for link in board.chain} <= lines(board).keys()
    links = tuple(replace(samples.LONG_CHAIN[0], role=f"No.{index}") for index in range(30))
    shown = lines(replace(samples.court(14), chain=links))
    assert "No.29" in shown
    assert "No.0" not in shown
