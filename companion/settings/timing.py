"""Every timing at the table, in milliseconds."""

# Gestures
COMMIT = 1_000  # hold ▲
BACK = 600  # hold ▼
CHORD = 250  # hold both
PEEK = 6_000
PEEK_PAGE = 2_000  # for each page of a secret that has several
LONG_HOLDS = 2  # times as long, for a seat that asks for it
ARMED = 3_000  # with no holds: how long the second tap on an item that takes a hold is awaited
BAR_STEPS = 8
GUARD = 400  # ▲ is ignored after a change that the player did not cause
LATE_ANSWER = 600  # added to that when a page gives way to a ballot: a late press for it would change a vote
STUCK = 20_000
NOTICE = 2_500

# A cursor that is left alone goes back to the top
LEFT_ON_OBJECTION = 5_000
LEFT_ON_SECRET = 20_000
LEFT_ON_OTHER = 30_000

# Windows: the minimum when somebody can only doubt or accuse, and when somebody can defend or react
# Each move waits for the longest of the windows that it closes.
MINIMUM = {"normal": (3_000, 5_000), "learning": (6_000, 10_000), "untimed": (3_000, 5_000)}
PACES = tuple(MINIMUM)
LONGEST_STOP = 15_000  # for one seat and one claim
HEAR_A_BOT = 1_500  # added to the minimum: nobody says a bot's claim aloud
ALONE = (2_500, 4_000)  # in place of all that for the only person, at the normal pace: as a rule, and to defend
SPOKEN = 4_500  # the least for a bot's move that the voice tells, unless the bots hurry

# Bots. None of these depends on what a bot knows or decides.
BOT_TURN = 1_200
BOT_AFTER_BOT = 2_000  # to read a bot's move that no person may answer
BOT_CHORE = 500  # a token, a cover, a payment, a vote
BOT_WATCHED = 2_500  # to read a bot's move, once every person is out of the round
BOT_HURRY = 250  # for any move, if they ask for that
BOT_TALK = 5_000  # before bots start a vote in which no person has a part

# Votes
TALK = 30_000  # then anyone may start the vote
BEAT = 600
BEATS = 3
SECOND_THOUGHTS = 1_000
LANDING = 1_350  # into the reveal, the verdict comes down
REVEAL = 3_500
BIG_NEWS = 4_000  # how long it stays up, and keeps bots waiting

# Staged moments
SUSPENSE = (BEATS + 1) * BEAT  # the card lies face down, whatever the result
STAMP = 2_000  # for each stamp that follows

RECAP = 4_000  # after the round is won
ABSENT = 30_000  # whoever keeps the table waiting for so long, with no press, counts as away
LAST_WORD = 5_000  # for somebody who counts as away to refuse a question
SLOW_DISK = 2_000
DIM = 120_000
SLEEP = 600_000


def soonest(now: float, *times: float | None) -> float | None:
    """The first of these times that is still to come."""
    return min((time for time in times if time is not None and time > now), default=None)
