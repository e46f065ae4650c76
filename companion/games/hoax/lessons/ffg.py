"""The guided round of the 2016 edition."""

from companion.games.hoax.lessons.steps import (
    END,
    GO_ON,
    HOLD_ON_A,
    HOLD_UNTIL,
    LET_PASS,
    PEEK,
    READ,
    SPRUNG,
    START_VOTE,
    VOTE,
    after_the_buttons,
    for_all,
    goal_of,
    hold_on,
    script,
)
from companion.modes.lesson import LessonStep as Step
from companion.words.text import T, sentences

FFG = script(
    "ffg",
    deal="lover gardener butler chef",
    steps=(
        for_all(
            T(
                "A rich old swindler has died, and his whole household wants the fortune. Each of you is"
                " secretly one of them, and may pose as any of the others."
            )
        ),
        for_all(
            T(
                "How to win: be first to {goal} points. Name the others' roles until only you are left, for"
                " 3. Or get voted a liar while you tell the truth, for 1.",
                goal=goal_of("ffg"),
            )
        ),
        PEEK,
        Step(
            after_the_buttons(T("Everyone starts with one token: choose Take a token, then 1 cash.")),
            move="take cash",
            then="{a} take prestige; {b} take cash; {c} take evidence; {x} take cash",
        ),
        Step(
            T(
                "On your turn you claim any role, true or not, and use its power. You are the Lover, but lie:"
                " choose Claim, Ex, 1 evidence."
            ),
            move="claim ex take evidence",
        ),
        Step(
            T(
                "The faint token is yours unless somebody doubts you. In a game, silence then ends your turn. Here,"
                " choose End turn."
            ),
            move="end",
            then="{a} claim gardener steal {b} cash",
        ),
        Step(
            sentences(
                T("{a} says Gardener. It may be true. In a game you let a claim pass by pressing nothing at all."),
                GO_ON,
            ),
            then="{a} end; {b} claim lover take prestige",
        ),
        Step(
            T(
                "{b} says Lover, but you hold the only Lover! Call Hoax: {hold_until} the bar is full.",
                hold_until=HOLD_UNTIL,
            ),
            move="hoax",
        ),
        Step(VOTE, thumbs="down down - down down"),
        Step(
            sentences(
                T(
                    "Caught! {b} covers the Lover and cannot claim it again. You hold the hoax card, so somebody"
                    " else must make the next call."
                ),
                GO_ON,
            ),
            then="{b} end; {c} claim chef swap evidence cash supply 1",
        ),
        Step(
            sentences(
                T("{c} says Chef, who swaps one kind of token for another, with the supply or with other players."),
                LET_PASS,
            ),
            then="{c} end; {x} claim ex take evidence, {x} end",
        ),
        Step(
            T(
                "A clue costs one token of each kind, and you lack prestige. Lie again: choose Claim, Cousin,"
                " 1 prestige."
            ),
            move="claim cousin take prestige",
            then="{c} hoax",
        ),
        Step(
            sentences(T("{c} doubts you. It takes thumbs down from half the table to check your card."), START_VOTE),
            thumbs="- up up down up",
        ),
        Step(
            sentences(
                T("Too few doubted, so your lie stands. Now spend your three tokens: choose Investigate."), HOLD_ON_A
            ),
            move="investigate {a}",
            then="draw lover ex chef",
        ),
        Step(READ, move="forget"),
        Step(
            sentences(
                T(
                    "{a} is one of those four, and did claim Gardener. If you accuse wrongly you are out. Risk"
                    " it: choose Accuse, {a}."
                ),
                hold_on("gardener"),
            ),
            move="accuse {a} gardener",
        ),
        Step(
            T("Right! {a} is out and you get the tokens. The last one left would score 3 points. Choose End turn."),
            move="end",
            then="{b} claim butler treat {me} cash",
        ),
        Step(
            T(
                "{b} says Butler, who takes a token and treats a guest to another. You are the guest: choose"
                " Take a token, then 1 prestige."
            ),
            move="take prestige",
            then="{b} end; {c} claim son-in-law tax cash",
        ),
        Step(
            sentences(
                T(
                    "{c} says Son-in-Law, to whom everybody pays a token of one kind. Last time {c} was the Chef,"
                    " so at least one was a lie."
                ),
                LET_PASS,
            ),
            then="{c} end; {x} claim cousin take prestige, {x} end",
        ),
        Step(
            T(
                "You also win the round if you are voted down while you tell the truth. Lay the trap: choose"
                " Claim, Lover, 1 evidence."
            ),
            move="claim lover take evidence",
            then="{b} hoax",
        ),
        Step(SPRUNG, thumbs="- - down down down"),
        Step(
            sentences(
                T(
                    "The round is yours, and 1 point. In a game, new cards are dealt until somebody has {goal} points.",
                    goal=goal_of("ffg"),
                ),
                GO_ON,
            )
        ),
        END,
    ),
)
