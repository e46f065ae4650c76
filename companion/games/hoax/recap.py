"""A round's story, told from the public claims and the cards that are now face up. No seat's vote is in it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from companion.engine.observation import Guess
from companion.engine.round_end import count_guesses
from companion.games.hoax.claims import Claim
from companion.games.hoax.guesses import taken_for
from companion.games.hoax.story import HoaxStory
from companion.games.hoax.words.names import ROLES
from companion.scenes.widgets import Lane, Mark, Recap
from companion.words.names import some
from companion.words.text import N, Phrase, Say, T, join

Guesses = Mapping[int, tuple[int, int]]  # for each seat that made any: how many were right, and how many it made
Highlight = tuple[Phrase, Phrase]  # a heading and a sentence


def recap(story: HoaxStory, since: float, say: Say, guesses: Sequence[Guess]) -> Recap:
    """The screen that looks back on a round: a lane of claims for each seat, and the highlights."""
    lanes = tuple(_lane(story, seat, guesses, say) for seat in story.setup.seats)
    said = tuple((say(heading), say(sentence)) for heading, sentence in highlights(story, count_guesses(guesses)))
    legend = say(T("true")), say(T("lie")), say(T("caught")), say(T("doubted"))
    labels = say(T("Player")), say(T("Really was")), say(T("Points")), say(T("Claimed to be")), say(T("This round"))
    return Recap(since, lanes, said, legend, labels)


def highlights(story: HoaxStory, guesses: Guesses) -> list[Highlight]:
    found = (_boldest_bluff(story), _closest_call(story), _biggest_liar(story), _best_detective(story, guesses))
    return [highlight for highlight in found if highlight]


def _lane(story: HoaxStory, seat: int, guesses: Sequence[Guess], say: Say) -> Lane:
    card = story.view.roles[seat]
    marks = tuple(_mark(step, claim, say) for step, claim in enumerate(story.claims) if claim.seat == seat)
    note: Phrase = ""
    if counts := count_guesses(guesses).get(seat):
        right, made = counts
        note = N("{hits} of {n} guessed", "{hits} of {n} guessed", made, hits=right)
    earned = (
        join([reason, f"+{points}"], "\N{NO-BREAK SPACE}")
        for (who, reason), points in story.earned.items()
        if who == seat
    )
    note = join([join(earned), note, taken_for(seat, guesses)], " · ")
    return Lane(name=story.setup.names[seat], card=say(ROLES[card]) if card else "", marks=marks, note=say(note))


def _mark(step: int, claim: Claim, say: Say) -> Mark:
    return Mark(step, say(ROLES[claim.role]), lie=claim.is_lie, fate=claim.fate, doubted=claim.result is not None)


def _boldest_bluff(story: HoaxStory) -> Highlight | None:
    """The best lie that stood: one that survived a vote, or else the one that brought in most."""
    stood = [claim for claim in story.lies if claim.fate != "caught"]
    if not stood:
        return None
    bold = max(stood, key=lambda claim: (claim.result is not None, claim.loot))
    if bold.result:
        sentence = T("{who} faced a vote as a false {role}, and was believed")
    elif bold.loot:
        sentence = N("{who} got {n} token as a false {role}", "{who} got {n} tokens as a false {role}", bold.loot)
    else:
        sentence = T("{who} passed as the {role}")
    return T("Boldest bluff"), sentence(who=story.setup.names[bold.seat], role=ROLES[bold.role])


def _closest_call(story: HoaxStory) -> Highlight | None:
    """The true claim that came nearest to being voted down, and so proven."""
    survivors = [claim for claim in story.claims if not claim.is_lie and claim.result and not claim.result.passed]
    if not survivors:
        return None
    nearest = min(survivors, key=_short_by)
    if short := _short_by(nearest):
        sentence = N(
            "{who} really was the {role}, and {n} thumb short of proof",
            "{who} really was the {role}, and {n} thumbs short of proof",
            short,
        )
    else:
        sentence = T("{who} really was the {role}, but the vote failed")
    return T("Closest call"), sentence(who=story.setup.names[nearest.seat], role=ROLES[nearest.role])


def _biggest_liar(story: HoaxStory) -> Highlight | None:
    """The seats that told the most lies, or the news that nobody told any."""
    if story.lies:
        lies = Counter(story.setup.names[claim.seat] for claim in story.lies)
        most = max(lies.values())
        liars = [name for name in lies if lies[name] == most]
        if len(liars) > 1:
            return T("Biggest liars"), N("{names}: {n} lie each", "{names}: {n} lies each", most, names=some(liars))
        return T("Biggest liar"), N("{who} told {n} lie", "{who} told {n} lies", most, who=liars[0])
    if story.claims:
        return T("An honest round"), T("Nobody told a single lie")
    return None


def _best_detective(story: HoaxStory, guesses: Guesses) -> Highlight | None:
    """The seat with the most right guesses and, of equals, the fewest wrong."""

    def rank(seat: int) -> tuple[int, int]:
        right, made = guesses[seat]
        return right, -made

    if not guesses:
        return None
    best = max(guesses, key=rank)
    right, _ = guesses[best]
    if not right:
        return None
    who = story.setup.names[best]
    return T("Best detective"), N("{who} guessed {n} role right", "{who} guessed {n} roles right", right, who=who)


def _short_by(claim: Claim) -> int:
    """How many more thumbs down the vote needed; 0 if the table saw only the verdict."""
    result = claim.result
    return result.needed - result.tally[1] if result and result.tally else 0
