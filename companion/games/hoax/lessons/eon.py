"""The guided round of Eon's edition."""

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
    after_the_buttons,
    for_all,
    hold_on,
    script,
)
from companion.modes.lesson import LessonStep as Step
from companion.words.text import T, sentences

EON = script(
    "eon",
    deal="thief king peasant judge",
    steps=(
        for_all(
            T(
                "In this kingdom nobody knows who is King and who is a Peasant. Each of you has a secret"
                " role, and may pose as any other to get rich."
            )
        ),
        for_all(
            T(
                "How to win: one round decides. Name the others' secret roles until you are the last one"
                " left. Or get voted a liar while you tell the truth."
            )
        ),
        PEEK,
        Step(
            after_the_buttons(
                T("On your turn you claim any role, true or not, and use its power. Lie: choose Claim, Peasant.")
            ),
            move="claim peasant take grain",
            then="{a} claim peasant take grain",
        ),
        Step(
            T(
                "To let a claim pass you normally press nothing. But anyone can play the King and veto it: choose"
                " Illegal!"
            ),
            move="illegal",
            then="{b} claim king take gold",
        ),
        Step(
            sentences(T("Your veto cancelled {a}'s claim. Now {b} takes gold."), LET_PASS),
            then="{c} claim thief steal {me} grain grain",
        ),
        Step(
            T(
                "{c} says Thief and wants your grain. You hold one of only two Thieves. Call Hoax: {hold_until} the"
                " bar is full.",
                hold_until=HOLD_UNTIL,
            ),
            move="hoax",
        ),
        Step(
            sentences(T("Your call counts as a thumb down, and it takes half the table."), START_VOTE),
            thumbs="- down up - down",
        ),
        Step(
            sentences(T("Caught! {c} covers the Thief and cannot claim it again."), GO_ON),
            then="{x} claim peasant take grain",
        ),
        Step(
            T("A power can hit everyone at once. Choose Claim, Vicar, Tax gold."),
            move="claim vicar tax gold",
            then="{a} illegal; {c} fine 2 grain",
        ),
        Step(
            T("A King vetoes you, and that lets a Judge fine you. A Wizard pays no fines, so lie: choose Defend."),
            move="immune wizard",
            then="{a} claim king take gold; {b} claim judge take wine;"
            " {c} claim judge take grain; {x} claim king take wine",
        ),
        Step(
            T("One token of each kind makes a trio. {b} has what you lack: choose Claim, Thief, {b}, 1 gold + 1 wine."),
            move="claim thief steal {b} gold wine",
        ),
        Step(
            sentences(
                T("Once a turn, a trio buys a clue: the seller shows you a role that it is not. Choose Buy a clue."),
                HOLD_ON_A,
            ),
            move="buy {a} 1",
            then="{a} show peasant",
        ),
        Step(READ, move="forget", then="{a} claim king take wine"),
        Step(
            sentences(
                T(
                    "You may accuse the seat whose turn it is, but if you are wrong you are out. {a} keeps saying"
                    " King: choose Accuse, {a}."
                ),
                hold_on("king"),
            ),
            move="accuse {a} king",
        ),
        Step(
            sentences(T("Right! {a} is out and you get the tokens. The last one left wins."), GO_ON),
            then="{b} claim peasant take grain; {c} claim judge take wine; {x} claim judge take grain",
        ),
        Step(
            T(
                "You also win if you are voted down while you tell the truth. Lay the trap: choose Claim, Thief,"
                " {b}, 2 grain."
            ),
            move="claim thief steal {b} grain grain",
            then="{c} hoax",
        ),
        Step(SPRUNG, thumbs="- - down - down"),
        END,
    ),
)
