"""The shared screen in Just vote."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.vote import history, overview, tracks, wording
from companion.games.vote.menus.ballot import AnyBallot
from companion.games.vote.observation import VoteTable
from companion.games.vote.rules.course import Course, PresetCourse
from companion.games.vote.rules.elections import ElectionCourse
from companion.games.vote.rules.referee import course_of
from companion.games.vote.rules.setup import VOTE, AnyVote, PresetGame, VoteSetup
from companion.games.vote.rules.standing import PastVote
from companion.games.vote.rules.view import VoteView
from companion.games.vote.steps import next_step
from companion.games.vote.story import VoteStory
from companion.modes.board import SHOWN_THUMBS, detail, in_play
from companion.scenes.board import Board
from companion.scenes.page import PLAIN
from companion.scenes.widgets import Badge, Seat
from companion.words.text import Gesture, Phrase, Say, T, join
from companion.words.vocabulary import title_of


def story_board(story: VoteStory, places: Sequence[int], say: Say) -> Board:
    """The board as the story so far leaves it, without the vote in progress or the prompt."""
    setup = story.setup
    view = story.view
    course = course_of(view)
    title, opening = _heading(view, course)
    shown = Board(
        look=PLAIN,
        title=say(title),
        headline=say(story.headline or opening),
        detail=detail(story, say),
        seats=tuple(_seats(setup, course, places, say)),
        tracks=tuple(row.track(say) for row in tracks.rows(course)),
    )
    return overview.with_history(shown, view, say)


def _heading(view: VoteView, course: Course) -> tuple[Phrase, Phrase]:
    """The board's title, and its headline until there is news."""
    match view.setup.use:
        case AnyVote():
            return title_of(VOTE.name), Gesture(T("Press ▲ to call a vote"), T("Anyone may call a vote"))
        case PresetGame(preset):
            assert isinstance(course, PresetCourse)
            round_name = "" if course.ending else wording.round_name(preset, course.round)
            return join([preset.label, round_name], " · "), round_name or next_step(view).detail


def board(table: VoteTable, say: Say) -> Board:
    """The whole board. It shows an earlier vote that was recalled, the vote in progress, or the latest count."""
    setup = table.view.setup
    view = table.view
    prompt = next_step(view).prompt if table.topic else ""
    shown = in_play(story_board(table.story, table.places, say), table, AnyBallot, lambda _: prompt, say)
    recalled = next((past for past in view.past_votes if past.number == table.recalled), None)
    if recalled:
        shown = _recalled(shown, setup, recalled, say)
    elif table.vote:
        shown = _during_vote(shown, setup, AnyBallot(setup, table.vote), say)
    elif view.called and all(table.story.brief):  # the latest news is a count
        shown = _with_votes(shown, view.past_votes[-1], say)
    news = "" if recalled else say(table.big_news)
    return replace(shown, headline=news or shown.headline, timer=table.timer)


def _seats(setup: VoteSetup, course: Course, places: Sequence[int], say: Say) -> list[Seat]:
    """The seats between votes, marked with who is out, who leads, the team and the term limits."""
    standing = course.standing
    seats = [Seat(place, name) for place, name in zip(places, setup.names, strict=True)]
    for seat in standing.out:
        seats[seat] = replace(seats[seat], live=False, note=say(T("Out")))
    is_over = isinstance(course, PresetCourse) and course.ending  # the lead has passed on, but only for a new game
    if course.has_leader and not is_over:
        team = () if standing.stage in ("", "chaos") else course.team
        seats = _with_badges(setup, seats, standing.leader, team, say)
    if isinstance(course, ElectionCourse) and not standing.stage:
        for seat in course.limited.intersection(course.live):
            seats[seat] = replace(seats[seat], note=say(T("Term limit")))
    return seats


def _with_badges(
    setup: VoteSetup, seats: Sequence[Seat], leader: int | None, team: Sequence[int], say: Say
) -> list[Seat]:
    """The same seats, with the badges of the leader and the team."""
    has_elections = setup.use.has_elections
    leads = Badge("leader", say(T("President") if has_elections else T("Leader")))
    named = Badge("ready", say(T("Chancellor") if has_elections else T("On the team")))
    badged = []
    for seat, shown in enumerate(seats):
        badges = []
        if seat == leader:
            badges.append(leads)
        if seat in team:
            badges.append(named)
        badged.append(replace(shown, turn=seat == leader, badges=tuple(badges)))
    return badged


def _during_vote(shown: Board, setup: VoteSetup, ballot: AnyBallot, say: Say) -> Board:
    """The board with the question and the team of the vote in progress."""
    question = ballot.question
    if question.round or question.choices:
        shown = replace(shown, headline=say(ballot.title()))
    if question.team:
        shown = replace(shown, seats=tuple(_with_badges(setup, shown.seats, question.leader, question.team, say)))
    return replace(shown, detail=say(ballot.lineup()))


def _with_votes(shown: Board, past: PastVote, say: Say) -> Board:
    """The board with each seat's thumb or pick, where they were open."""
    thumbs = dict(past.thumbs)
    picked = dict(past.picked)

    def voter(seat: Seat) -> Seat:
        note: Phrase = seat.note
        if seat.name in picked:
            label = picked[seat.name]
            note = join([note, T("For {choice}", choice=label) if label else T("Abstained")])
        return replace(seat, thumb=SHOWN_THUMBS.get(thumbs.get(seat.name, ""), ""), note=say(note))

    return replace(shown, seats=tuple(map(voter, shown.seats)))


def _recalled(shown: Board, setup: VoteSetup, past: PastVote, say: Say) -> Board:
    """The board with an earlier vote laid out on the seats again."""
    leader = setup.names.index(past.leader) if past.team and past.leader in setup.names else None
    team = [seat for seat, name in enumerate(setup.names) if name in past.team]
    shown = replace(
        shown,
        headline=say(join([history.heading(setup, past), history.outcome(past)], ": ")),
        detail=say(history.count(past)),
        prompt=say(join([T("An earlier vote is on show"), Gesture(pod=T("▲ goes back to the game"))], " · ")),
        seats=tuple(_with_badges(setup, shown.seats, leader, team, say)),
        listings=(history.listing([past], say),),
        grid=None,
        vote=None,
    )
    return _with_votes(shown, past, say)
