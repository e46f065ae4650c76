"""What the shared screen shows, as plain values that are already in their reader's language.

A *place* is a physical seat, numbered from 1. Times are milliseconds on the console's clock.
Any text may hold the glyphs ▲ and ▼, which stand for the two buttons.
"""

from dataclasses import dataclass

from companion.scenes import widget_text
from companion.scenes.page import Page
from companion.scenes.spotlight import Spotlight
from companion.scenes.widgets import (
    Clock,
    CribEntry,
    Flight,
    Grid,
    Invitation,
    Legend,
    Link,
    Listing,
    Recap,
    Seat,
    Tile,
    Track,
    Vote,
)


@dataclass(frozen=True, slots=True)
class Board:
    """A board is all that the shared screen shows at one moment. A field that is left out draws nothing.

    Any game uses the lines of text, `seats`, `vote`, `tracks`, `grid`, `listings`, `emblems` and the clocks.
    `chain`, `legend`, `recap` and each seat's `claims` and `covers` draw claims to roles, and `flights` and each
    seat's `piles` and `bundles` draw tokens: only a game that has such things fills them in.
    """

    look: str  # the name of a look in the game's artwork
    title: str = ""  # the game's name and the round
    headline: str = ""
    detail: str = ""  # one line under it: why, or what else just happened
    prompt: str = ""  # whom the table is waiting for, or what to press
    seats: tuple[Seat, ...] = ()  # clockwise
    goal: int | None = None
    chain: tuple[Link, ...] = ()
    clock: Clock | None = None
    flights: tuple[Flight, ...] = ()
    vote: Vote | None = None
    spotlight: Spotlight | None = None  # it is shown in place of the headline, its detail and the middle
    recap: Recap | None = None
    listings: tuple[Listing, ...] = ()  # two at most
    crib: tuple[CribEntry, ...] = ()
    emblems: tuple[tuple[str, str], ...] = ()  # each role's name, wherever it stands here, and the key of its emblem
    legend: Legend | None = None  # None if the round's story is not kept
    moves: tuple[str, ...] = ()  # the last few, the latest first; only a phone has room for them
    tracks: tuple[Track, ...] = ()  # three at most
    timer: Clock | None = None  # for talk: it shows minutes and seconds
    grid: Grid | None = None
    tiles: tuple[Tile, ...] = ()
    invitation: Invitation | None = None
    toast: str = ""
    coach: str = ""  # a lesson's paragraph
    hint: str = ""  # help for newcomers, in a real game
    alerts: tuple[str, ...] = ()  # "Not saving", "Seat 3 is unplugged"
    inset: Page | None = None  # a build with no OLEDs shows its menus here
    splash: bool = False  # the lobby: room for the logo
    crowned: int | None = None  # the place that has won the game
    flat: bool = False  # the screen lies on the table: each seat's panel faces its player

    @property
    def headline_is_claim(self) -> bool:
        """Whether the chain's last link says the same as the headline."""
        return bool(self.chain and self.headline) and self.chain[-1].sentence == self.headline

    def text(self) -> list[str]:
        """Every sentence and number on the screen, as a script's `look` reports them."""
        lines = [self.headline, self.detail, self.prompt, self.coach, self.hint, self.toast, *self.alerts, self.title]
        chain = self.chain[:-1] if self.headline_is_claim else self.chain
        lines += [f"{link.who}: {link.role}, {link.text} {link.stamp}".rstrip() for link in chain]
        if self.spotlight:
            staged = self.spotlight.caption, self.spotlight.detail, self.spotlight.stamp
            lines += [line for line in staged if line not in lines]
        if self.vote:
            lines += widget_text.vote_lines(self.vote)
        lines += [widget_text.seat_text(seat) for seat in self.seats]
        if self.legend and not self.recap:
            lines += widget_text.story_lines(self.seats, self.legend)
        lines += [widget_text.track_text(track) for track in self.tracks]
        if self.timer:
            minutes, seconds = divmod(round(self.timer.length / 1000), 60)
            lines.append(f"timer of {minutes}:{seconds:02}")
        if self.invitation:
            lines += widget_text.invitation_lines(self.invitation)
        if self.recap:
            lines += widget_text.recap_lines(self.recap)
        for listing in self.listings:
            lines.append(listing.title)
            lines += [f"{label}: {value}" for label, value in listing.rows]
        if self.grid:
            lines += widget_text.grid_lines(self.grid)
        lines += [widget_text.tile_text(tile) for tile in self.tiles]
        lines += map(widget_text.crib_text, self.crib)
        if self.inset:
            lines += self.inset.text()
        return [line for line in lines if line]
