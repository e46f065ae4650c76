"""An edition of Hoax as data, and the choices that a table makes before the first deal."""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from companion.games.hoax.rules.powers import Role
from companion.rules.setup import Edition, Setup

WHOLE_GAME: Final = "game"
BESIDE_THE_BOX: Final = "beside"
CARDS: Final = ("deal", "told", "ask")  # the console deals them, is told them, or asks about them


@dataclass(frozen=True, eq=False, kw_only=True)
class HoaxEdition(Edition):
    """One edition's roles, tokens and options."""

    roles: tuple[Role, ...]
    kinds: tuple[str, ...]  # of token
    deck: Callable[[Mapping[str, str]], tuple[str, ...]]  # the cards in play under these options
    check: Callable[[HoaxSetup], None] = lambda setup: None  # raises BadSetup
    trios: bool = False
    sets: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # named sets of options
    set_seats: Mapping[str, range] = field(default_factory=dict)  # for sets that suit only some tables
    vetoes: bool = False  # an action that is called illegal is cancelled
    hoax_card: bool = False  # a mistaken caller takes it


@dataclass(frozen=True)
class HoaxSetup(Setup):
    """All that the header of a record of Hoax says."""

    edition: HoaxEdition
    reveal: str = "tally"  # how much of a vote the table sees
    mode: str = field(default=WHOLE_GAME, kw_only=True)
    cards: str = field(default="deal", kw_only=True)  # one of CARDS; in the whole game the console always deals
    counters: bool = field(default=False, kw_only=True)  # beside the box, seats may count their own tokens

    def check(self) -> None:
        self.edition.check(self)

    @cached_property
    def beside(self) -> bool:
        return self.mode == BESIDE_THE_BOX

    @property
    def correctable(self) -> bool:
        return self.beside

    @cached_property
    def goal(self) -> int | None:
        """The score that wins the game, or None if one round decides it."""
        if self.options.get("points") == "off":
            return None
        return self.number("goal") or None

    @property
    def start_score(self) -> int:
        return self.number("start-points")

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return self.edition.deck(self.options)

    @cached_property
    def roles(self) -> dict[str, Role]:
        """The roles in play, in reference order."""
        return {role.name: role for role in self.edition.roles if role.name in self.deck}

    @cached_property
    def answers(self) -> dict[str, str]:
        """The role that makes each reaction, and the role that defends against each power or the court."""
        answers = {}
        for role in self.roles.values():
            if role.reaction:
                answers[role.reaction] = role.name
            for threat in role.defends:
                answers[threat] = role.name
        return answers

    @property
    def hides_covers(self) -> bool:
        """Whether the players must remember the covers, since no screen lists them."""
        return self.options.get("covers") == "hidden"

    @property
    def tracks_tokens(self) -> bool:
        """Whether the console knows each seat's tokens."""
        return self.counters or not self.beside

    def in_order(self, roles: Container[object]) -> tuple[str, ...]:
        """These roles, in reference order."""
        return tuple(role for role in self.roles if role in roles)
