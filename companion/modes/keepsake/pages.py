"""The summary on the table's own screens: boards to turn through, and lists to read at a seat."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from companion.scenes.board import Board
from companion.scenes.menu import Item, Menu
from companion.scenes.page import PLAIN
from companion.scenes.portrait import Portrait
from companion.scenes.spotlight import Spotlight
from companion.scenes.summary import Chapter, Note, Summary
from companion.scenes.widgets import Badge, Listing, Seat
from companion.words.keepsake import AWARDS, EVENING, LIES, STANDINGS
from companion.words.names import points
from companion.words.text import Gesture, N, Phrase, Say, T, join


def boards(summary: Summary) -> list[Callable[[Say], Board]]:
    """The shared screen's pages: the standings and awards, the lies, each game, and a farewell."""
    pages: list[Callable[[Say], Board]] = [partial(_front, summary)]
    if summary.lies:
        pages.append(partial(_lies, summary))
    pages += (partial(_game, number, chapter) for number, chapter in enumerate(summary.chapters, 1))
    return [*pages, partial(_farewell, summary)]


def _front(summary: Summary, say: Say) -> Board:
    standings = [(f"{each.rank}. {each.name}", each.tally) for each in summary.standings]
    awards = [(each.title, join([join(each.names), each.reason], " · ")) for each in summary.honours]
    portraits = summary.portraits
    ranked = [(portraits[each.name],) for each in summary.standings]
    honoured = [tuple(portraits[name] for name in each.names) for each in summary.honours]
    return Board(
        summary.chapters[-1].look if summary.chapters else PLAIN,
        say(EVENING),
        say(summary.headline),
        say(N("{n} game", "{n} games", len(summary.chapters))),
        listings=(*_listing(STANDINGS, standings, say, ranked), *_listing(AWARDS, awards, say, honoured)),
    )


def _lies(summary: Summary, say: Say) -> Board:
    rows = [(join([lie.name, chapter.title, lie.when], " · "), lie.deed) for chapter, lie in summary.lies]
    faces = [(summary.portraits[lie.name],) for _, lie in summary.lies]
    chapter, boldest = summary.lies[0]
    headline = T("The boldest liar: {who}", who=boldest.name)
    return Board(chapter.look, say(EVENING), say(headline), listings=_listing(LIES, rows, say, faces))


def _game(number: int, chapter: Chapter, say: Say) -> Board:
    players: list[tuple[str, Phrase]] = [(name, points(score)) for name, score in chapter.scores]
    if not players and chapter.passages:
        players = [(part.name, part.role) for part in chapter.passages[-1].cast]
    portraits = dict(chapter.portraits)
    faces = [(portraits[name],) for name, _ in players]
    listings = *_listing(T("Players"), players, say, faces), *_listing(T("How it went"), chapter.outline, say)
    which = join([T("Game {n}", n=number), chapter.title], " · ")
    return Board(chapter.look, say(EVENING), say(chapter.result), say(which), listings=listings)


def _farewell(summary: Summary, say: Say) -> Board:
    """The last page, on which the evening's winners wear laurels, if they are one, or two at different places."""
    board = Board(
        summary.chapters[-1].look if summary.chapters else PLAIN, say(EVENING), say(T("Thank you for playing"))
    )
    portraits = summary.portraits
    best = {each.name: portraits[each.name] for each in summary.standings if each.rank == 1}
    places = tuple(portrait.place for portrait in best.values())
    if len(set(places)) != len(places) or len(places) not in (1, 2):
        return board
    seats = tuple(
        Seat(portrait.place, name, badges=(Badge("bot", say(T("Bot"))),) if portrait.bot else ())
        for name, portrait in best.items()
    )
    laurels = Spotlight("win", 0, places, board.headline, say(summary.headline), stamp=say(T("WINNER")), tone="up")
    return replace(board, seats=seats, spotlight=laurels)


def _listing(
    title: Phrase, rows: Iterable[Note], say: Say, faces: Iterable[tuple[Portrait, ...]] = ()
) -> tuple[Listing, ...]:
    """The listing of these rows, unless there are none."""
    said = tuple((say(label), say(value)) for label, value in rows)
    return (Listing(say(title), said, faces=tuple(faces)),) if said else ()


def seat_items(summary: Summary) -> list[Item]:
    """The items with which a seat saves the summary, or reads it."""
    standings = [(f"{each.rank}. {each.name}", each.tally) for each in summary.standings]
    awards = [(each.title, join([name, each.reason], ": ")) for each in summary.honours for name in each.names]
    lies = [(lie.name, lie.deed) for _, lie in summary.lies]
    how = Gesture(T("From a phone"), T("One file, to keep or to share"))
    items = [Item("save", T("Save as a page"), how, saves=True)]
    for title, notes in ((STANDINGS, standings), (AWARDS, awards), (LIES, lies)):
        if notes:
            items.append(Item(title, title, opens=partial(_reading, notes)))
    for number, chapter in enumerate(summary.chapters, 1):
        name = T("Game {n}", n=number)
        story = partial(_reading, [(name, chapter.result), *chapter.outline])
        items.append(Item(number, name, chapter.title, opens=story))
    return items


def _reading(notes: Iterable[Note]) -> Menu:
    return Menu("", [Item(number, detail=words, title=heading) for number, (heading, words) in enumerate(notes)])
