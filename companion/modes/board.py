"""What the shared screen shows in every mode: the latest news, the vote, and whom the table is waiting for."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.observation import TableObservation
from companion.engine.story import Story
from companion.modes.ballot import BallotWords, done_so_far
from companion.rules.events import Tallied
from companion.rules.prompts import Topic
from companion.scenes.board import Board
from companion.scenes.spotlight import Spotlight
from companion.scenes.widgets import Badge, Seat, Thumb
from companion.words.names import some
from companion.words.text import Gesture, Phrase, Say, T

DETAIL = 110  # characters in the line under the headline
LATEST_MOVES = 8

PLAY_AGAIN = Gesture(T("▲ to play again"), T("Play again?"))
SHOWN_THUMBS: dict[str, Thumb] = {"up": "up", "down": "down"}


def detail(story: Story, say: Say) -> str:
    """The line under the headline: the first sentence, which says why, and as many of the latest as fit."""
    sentences = [say(sentence) for sentence in story.details]
    while len(sentences) > 1 and len(" · ".join(sentences)) > DETAIL:
        del sentences[1]
    return " · ".join(sentences)


def with_thumbs(board: Board, result: Tallied) -> Board:
    """The board with each seat's thumb, as far as the result shows them."""
    thumbs = dict(result.thumbs)
    seats = []
    for seat, shown in enumerate(board.seats):
        thumb = thumbs.get(seat, "")
        seats.append(replace(shown, thumb=SHOWN_THUMBS.get(thumb, "")))
    return replace(board, seats=tuple(seats))


def in_play(
    board: Board, table: TableObservation, ballot: type[BallotWords], prompt: Callable[[Phrase], Phrase], say: Say
) -> Board:
    """Bring a story's board to life. Outside a vote, `prompt` is given the awaited names and says what to do."""
    awaited = table.awaited
    names = some([table.setup.names[seat] for seat in awaited]) if awaited else ""
    named = _called_on(table)
    board = replace(
        board,
        prompt=say(_vote_prompt(table, names) if table.vote else prompt(names)),
        seats=tuple(_seat_in_play(table, seat, shown, seat in named, say) for seat, shown in enumerate(board.seats)),
        clock=table.clock,
        moves=tuple(say(move.sentence) for move in reversed(table.moves[-LATEST_MOVES:])),
    )
    if table.reveal:  # the verdict is the reveal's to tell, in its own time
        result, since = table.reveal
        vote = ballot.reveal(result, since, say)
        board = replace(board, vote=vote, headline=say(T("The votes are in")), detail="", listings=())
        return with_thumbs(board, result)
    if table.vote:
        return replace(board, vote=ballot(table.setup, table.vote).on_board(say), listings=())
    return _with_spotlight(board, table, say)


def _with_spotlight(board: Board, table: TableObservation, say: Say) -> Board:
    """The board with the moment that is staged, if any. In the suspense, that is all the news there is."""
    if table.staged is None or (table.end and table.end.recap is not None):
        return board
    staging, since = table.staged
    spotlight = Spotlight(
        staging.picture,
        since,
        places=tuple(table.places[seat] for seat in staging.seats),
        caption=say(staging.caption),
        detail=say(staging.detail),
        stamp=say(staging.stamp),
        tone=staging.tone,
        card=say(staging.card),
    )
    if table.suspense:
        board = replace(board, headline=spotlight.caption, detail=spotlight.detail, prompt="", chain=())
    return replace(board, spotlight=spotlight)


def waiting_for(names: Phrase) -> Phrase:
    return T("Waiting for {names}", names=names) if names else ""


def whose_move(table: TableObservation, names: Phrase) -> Phrase:
    """Whom the table is waiting for outside a sealed step. `names` are those of the awaited seats."""
    if table.on_turn is not None:
        return T("{who}'s turn", who=names)
    if table.up_next and table.topic is Topic.TURN:
        return T("{who} is next", who=names)
    return waiting_for(names)


def _called_on(table: TableObservation) -> tuple[int, ...]:
    """The seats whose plates are lit, and whose phones buzz. None is while the others have their time."""
    vote = table.vote
    if table.up_next or (vote and vote.question.anonymous):
        return ()
    if vote and vote.started is None and vote.question.caller in table.bots:  # a bot leaves the talk to the people
        return tuple(seat for seat in vote.voters if seat in table.people)
    return table.awaited


def _seat_in_play(table: TableObservation, seat: int, shown: Seat, awaited: bool, say: Say) -> Seat:
    """A seat of the story's board, with its sealed thumb and the badges that say who is playing it."""
    vote = table.vote
    badges = shown.badges
    thumb: Thumb = ""
    if vote and vote.started is not None and seat in vote.voters and not vote.question.anonymous:
        thumb = "open" if seat in vote.missing else "cast"
    if seat in table.minded:
        badges += (Badge("away", say(T("Back soon"))),)
    elif seat in table.bots:
        badges += (Badge("bot", say(T("Bot"))),)
    if table.end and seat in table.end.ready:
        badges += (Badge("ready", say(T("Ready"))),)
    note = say(T("Has left")) if seat in table.left else shown.note
    return replace(shown, awaited=awaited, thumb=thumb, badges=badges, note=note)


def _vote_prompt(table: TableObservation, names: Phrase) -> Phrase:
    """What the table is to do in a sealed step. `names` are those of the awaited seats."""
    assert table.vote
    if table.vote.open and table.vote.question.anonymous:
        return done_so_far(table.vote)
    if table.vote.started is not None:
        return waiting_for(names) if table.vote.open else T("Get ready to vote")
    in_the_vote = {*table.vote.voters, table.vote.question.caller}
    if len(table.people) == 1 and table.bots and in_the_vote.issuperset(table.people):
        return T("Start the vote when you are ready")
    if table.vote.anyone_starts:
        return Gesture(T("Talk it over. ▲ starts the vote"), T("Talk it over. Anyone may start the vote"))
    return Gesture(
        T("Talk it over. {who} starts the vote with ▲", who=names), T("Talk it over. {who} starts the vote", who=names)
    )
