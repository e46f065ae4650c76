"""The games of an evening, added up: standings, awards and the boldest lies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from companion.modes.keepsake.chronicle import chapter_of
from companion.records.errors import RecordError
from companion.records.record import parse
from companion.scenes.summary import Award, Chapter, Honour, Lie, Standing, Summary
from companion.settings.scrapbook import MOST_RECORDS, Scrapbook
from companion.words.names import some
from companion.words.text import Phrase, T

LIES_KEPT = 5
MOST_ALIKE = 2  # of those lies, told in the same words
MOST_SHARING = 3  # an award that more would share sets nobody apart


def summarise(chapters: Sequence[Chapter]) -> Summary:
    standings = _standings(chapters)
    return Summary(_headline(standings), standings, tuple(_honours(chapters)), _boldest(chapters), tuple(chapters))


@lru_cache(maxsize=2)
def summary_of(book: Scrapbook) -> Summary:
    """The summary of the records in a scrapbook. Any thread may ask for it."""
    chapters: list[Chapter] = []
    for kept in book.records:
        chapter = _read(kept.text, kept.shown)
        if chapter and chapters and kept.goes_on:
            chapters.append(_joined(chapters.pop(), chapter))
        elif chapter:
            chapters.append(chapter)
    return summarise(chapters)


@lru_cache(maxsize=2 * MOST_RECORDS)
def _read(text: str, shown: int | None) -> Chapter | None:
    """The account of a record, unless it is damaged or was cut off before its deal."""
    try:
        return chapter_of(parse(text), shown)
    except RecordError:
        return None


def _joined(earlier: Chapter, later: Chapter) -> Chapter:
    """One account of a game that went on with other players. A round that was dealt again is told once."""
    passages = {passage.heading: passage for passage in (*earlier.passages, *later.passages)}
    scores = dict(earlier.scores) | dict(later.scores)
    return later._replace(
        date=earlier.date or later.date,
        players=tuple(dict.fromkeys((*earlier.players, *later.players))),
        scores=tuple(sorted(scores.items(), key=lambda score: -score[1])),
        passages=tuple(passages.values()),
        feats=(*earlier.feats, *later.feats),
        lies=(*earlier.lies, *later.lies),
        portraits=(*earlier.portraits, *later.portraits),
    )


def _standings(chapters: Sequence[Chapter]) -> tuple[Standing, ...]:
    """The players by games won, and then by points. There are no standings until somebody has either."""
    wins = Counter(name for chapter in chapters for name in chapter.winners)
    points: Counter[str] = Counter()
    for chapter in chapters:
        points.update(dict(chapter.scores))
    contests = (chapter for chapter in chapters if chapter.winners or chapter.scores)
    results = {name: (wins[name], points[name]) for chapter in contests for name in chapter.players}
    if not any(map(any, results.values())):
        return ()
    standings = (
        Standing(1 + sum(other > result for other in results.values()), name, *result)
        for name, result in results.items()
    )
    return tuple(sorted(standings, key=lambda standing: standing.rank))


def _headline(standings: Sequence[Standing]) -> Phrase:
    best = [standing.name for standing in standings if standing.rank == 1]
    if not best:
        return T("Thank you for playing")
    return T("The evening belongs to {names}", names=some(best))


def _honours(chapters: Sequence[Chapter]) -> Iterator[Honour]:
    counts: dict[Award, Counter[str]] = {}
    for chapter in chapters:
        for award, name in chapter.feats:
            counts.setdefault(award, Counter())[name] += 1
    for award, count in counts.items():
        most = max(count.values())
        names = tuple(name for name in count if count[name] == most)
        if len(names) <= MOST_SHARING:
            yield Honour(award.title, names, award.counted(n=most))


def _boldest(chapters: Sequence[Chapter]) -> tuple[tuple[Chapter, Lie], ...]:
    """The boldest lies. Each player has at most one from each game, so that more of them are remembered."""
    boldest = []
    for chapter in chapters:
        each = {lie.name: lie for lie in sorted(chapter.lies, key=lambda lie: lie.boldness)}
        boldest += [(chapter, lie) for lie in each.values()]
    boldest.sort(key=lambda found: -found[1].boldness)
    kept: list[tuple[Chapter, Lie]] = []
    for chapter, lie in boldest:
        if sum(other.deed == lie.deed for _, other in kept) < MOST_ALIKE:
            kept.append((chapter, lie))
    return tuple(kept[:LIES_KEPT])
