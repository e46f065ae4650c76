"""The present game's history on the shared screen: a grid of players by proposals where that fits, or else a list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from companion.games.vote import history, wording
from companion.games.vote.rules.preset import Preset
from companion.games.vote.rules.standing import PastVote
from companion.games.vote.rules.view import VoteView
from companion.modes.board import SHOWN_THUMBS
from companion.scenes.board import Board
from companion.scenes.widgets import Cell, Column, Grid, Listing
from companion.words.text import Say, T, join


def with_history(board: Board, view: VoteView, say: Say) -> Board:
    """The board with the votes since the last New game."""
    votes = history.games(view.past_votes)[-1]
    preset = view.setup.preset
    names = view.setup.names
    own = [past for past in votes if past.round and not past.void]
    if preset and own and _has_open_proposals(preset):
        if preset.quests:
            grid = Grid(names, tuple(_teams(names, own)), say(T("Leader")), say(T("On the team")), feet=say(T("Fails")))
            return replace(board, grid=grid)
        columns = tuple(_government(names, past) for past in own)
        grid = Grid(names, columns, say(T("President")), say(T("Chancellor")))
        return replace(board, grid=grid, listings=_what_followed(own, say))
    return replace(board, listings=(history.listing(votes, say),) if votes else ())


def _has_open_proposals(preset: Preset) -> bool:
    rules = preset.quests or preset.elections
    return rules is not None and rules.reveal == "seats"


def _cells(names: Sequence[str], past: PastVote) -> tuple[Cell, ...]:
    """Each player's part in a vote. Whoever has left since has no row."""
    thumbs = {name: SHOWN_THUMBS.get(thumb, "") for name, thumb in past.thumbs}
    return tuple(Cell(thumbs.get(name, ""), leads=name == past.leader, member=name in past.team) for name in names)


def _teams(names: Sequence[str], votes: Sequence[PastVote]) -> Iterator[Column]:
    """A column for each team. Under one that was sent stands how its quest went, with the number of fails."""
    for past, quest in zip_longest(votes, votes[1:]):
        if past.subject != "team":
            continue
        column = Column(str(past.round), _cells(names, past))
        if quest and quest.subject != "team":
            fails = str(quest.tally[1]) if quest.tally else ""  # a preset may reveal only the verdict
            column = replace(column, state="up" if quest.passed else "down", foot=fails)
        yield column


def _government(names: Sequence[str], past: PastVote) -> Column:
    """A column for an election. Under it stands the government's own policy, and not one that chaos brought."""
    column = Column(str(past.number), _cells(names, past))
    match past.followed:
        case (("liberal", _), *_):
            return replace(column, state="up")
        case (("fascist", _), *_):
            return replace(column, state="down")
        case (("veto", _), *_):
            return replace(column, foot="–")
    return column


def _what_followed(votes: Sequence[PastVote], say: Say) -> tuple[Listing, ...]:
    """The latest policies, vetoes and executions, each with the number of the election before it."""
    rows = [
        (say(join([str(past.number), sequel], ". ")), "") for past in votes for sequel in wording.what_followed(past)
    ]
    return (Listing(say(T("What followed")), tuple(reversed(rows[-history.ROWS :]))),) if rows else ()
