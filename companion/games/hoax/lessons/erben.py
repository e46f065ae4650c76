"""The guided round of Die Erben von Hoax."""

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
    goal_of,
    hold_on,
    script,
)
from companion.modes.lesson import LessonStep as Step
from companion.words.text import T, sentences

ERBEN_LAP = "{b} claim baron take gold; {c} claim monk take wine; {x} claim monk take wine"
ERBEN = script(
    "erben",
    deal="farmer thief baron monk",
    steps=(
        for_all(
            T(
                "The throne of Hoax is empty, and you are its heirs. Each of you goes about in a secret"
                " disguise, and may pose as anybody in the kingdom."
            )
        ),
        for_all(
            T(
                "How to win: be first to {goal} throne points. Naming a player's role scores 1. Being the"
                " last one left scores 3, and so does being voted a liar while you tell the truth.",
                goal=goal_of("erben"),
            )
        ),
        PEEK,
        for_all(
            T(
                "The deck has two of each role, so another player may share yours. Each turn is one action:"
                " a claim, a purchase or an accusation."
            )
        ),
        Step(
            after_the_buttons(
                T("Everyone first gives up one role that they are not: choose Cover a role, then Judge.")
            ),
            move="cover judge",
            then="{a} cover monk; {b} cover farmer; {c} cover thief; {x} cover {unheld}",
        ),
        Step(
            T("A covered role cannot be claimed. Now choose Take a token, then 1 gold."),
            move="take gold",
            then="{a} take grain; {b} take wine; {c} take gold; {x} take grain",
        ),
        Step(
            T("On your turn you claim a role and use its power. Start with the truth: choose Claim, Farmer."),
            move="claim farmer take grain",
            then="{a} illegal",
        ),
        Step(
            sentences(
                T(
                    "After every action the court may speak. {a}, as Baron, calls yours illegal. That undoes"
                    " nothing, but it lets a Judge fine you."
                ),
                GO_ON,
            ),
            then="{b} fine 2 grain; {c} pardon gold",
        ),
        Step(
            T(
                "A Judge fines you, and a Monk offers a cheaper pardon. You could pay either one. Or lie: choose"
                " Defend, as Magician, and pay nothing."
            ),
            move="immune magician",
            then="{a} claim thief steal {b} wine",
        ),
        Step(
            T(
                "To let a claim pass you normally press nothing. But you can be the court too: choose Illegal!"
                " against this theft."
            ),
            move="illegal",
            then="{b} claim judge take wine",
        ),
        Step(
            T(
                "{b} says Judge again. Do you believe it? Call Hoax: {hold_until} the bar is full.",
                hold_until=HOLD_UNTIL,
            ),
            move="hoax",
        ),
        Step(
            sentences(T("Your call counts as a thumb down, and it takes half the table."), START_VOTE),
            thumbs="- down - up down",
        ),
        Step(
            sentences(T("Caught! {b} covers the Judge and gets nothing."), GO_ON),
            then="{c} claim merchant swap gold wine supply 1",
        ),
        Step(
            sentences(T("{c} says Merchant, who takes 1 gold or swaps one kind of token for another."), LET_PASS),
            then="{x} claim baron take gold",
        ),
        Step(
            T(
                "One token of each kind makes a trio, which only a Thief can touch. You lack wine, so lie: choose"
                " Claim, Monk, 2 wine."
            ),
            move="claim monk take wine",
            then="{a} claim farmer take grain; " + ERBEN_LAP,
        ),
        Step(
            sentences(
                T("A trio buys a clue: the seller shows you a role that it is not. Choose Buy a clue."), HOLD_ON_A
            ),
            move="buy {a} 1",
            then="{a} show farmer",
        ),
        Step(READ, move="forget", then="{a} claim thief steal {b} gold gold; " + ERBEN_LAP),
        Step(
            sentences(
                T(
                    "{a} is no Monk and no Farmer, and keeps stealing. If you accuse wrongly you are out. Risk"
                    " it: choose Accuse, {a}."
                ),
                hold_on("thief"),
            ),
            move="accuse {a} thief",
        ),
        Step(
            sentences(
                T("Right! {a} is out, and you get the tokens and a throne point."),
                T("Had you been wrong, {a} would have got your tokens and a consolation point."),
                GO_ON,
            ),
            then=ERBEN_LAP,
        ),
        Step(
            T("Being voted down while you tell the truth scores 3 points. Lay the trap: choose Claim, Farmer."),
            move="claim farmer take grain",
            then="{b} hoax",
        ),
        Step(SPRUNG, thumbs="- - - down down"),
        Step(
            sentences(
                T(
                    "You score 3 and leave this round. In a game the others play it out, and new rounds follow"
                    " until somebody has {goal} points.",
                    goal=goal_of("erben"),
                ),
                GO_ON,
            )
        ),
        END,
    ),
)
