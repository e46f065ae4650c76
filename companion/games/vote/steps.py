"""What comes next at the table, in words: for the first item of every list, and for the shared screen's prompt."""

from typing import Any, NamedTuple

from companion.games.vote import wording
from companion.games.vote.rules.course import PresetCourse
from companion.games.vote.rules.elections import ElectionCourse
from companion.games.vote.rules.quests import QuestCourse
from companion.games.vote.rules.referee import course_of
from companion.games.vote.rules.rounds import RoundCourse
from companion.games.vote.rules.setup import VoteSetup
from companion.games.vote.rules.view import VoteView
from companion.rules.moves import contains
from companion.rules.setup import BadSetup, Why
from companion.words.errors import refusal
from companion.words.names import some
from companion.words.text import Gesture, Phrase, T, join


class NextStep(NamedTuple):
    """The table's next move, with the label and the detail of its item and the shared screen's prompt."""

    verb: str  # empty once the game is over
    label: Phrase
    detail: Phrase
    prompt: Phrase


def next_step(view: VoteView) -> NextStep:
    """What the table would ordinarily do next."""
    course = course_of(view)
    if not isinstance(course, PresetCourse):
        return _runoff() if course.tied else _call(view.options["rule"])
    between_games = course.ending or not course.standing.players
    why_not = too_few(view.setup)
    if between_games and why_not:
        return NextStep(verb="", label="", detail=wording.ENDINGS.get(course.ending, why_not), prompt=why_not)
    if not course.ending and (step := _in_a_game(view.setup, course)):
        return step
    ending = wording.ENDINGS.get(course.ending, T("The game is over"))
    return NextStep(verb="", label="", detail=ending, prompt=Gesture(pod=T("▼, then ▲, for a new game")))


def _runoff() -> NextStep:
    prompt = Gesture(T("▲ starts a run-off"), T("Anyone may start a run-off"))
    return NextStep("runoff", T("Run-off"), T("Between the tied"), prompt)


def _call(rule: str) -> NextStep:
    prompt = join([Gesture(pod=T("▲ calls a vote")), wording.rule_line(rule)], " · ")
    return NextStep("call", T("Call a vote"), T("Everyone votes"), prompt)


def _in_a_game(setup: VoteSetup, course: PresetCourse[Any]) -> NextStep | None:
    """The first of the moves that are due in a preset's game, if any is."""
    verb = next(iter(course.due()), "")
    leader = setup.names[course.standing.leader]
    president = T("President: {who}", who=leader)
    match verb, course:
        case "runoff", _:
            return _runoff()
        case "propose", ElectionCourse():
            prompt = _with_up(T("{who} names a Chancellor", who=leader))
            return NextStep("propose", T("Name a Chancellor"), president, prompt)
        case "propose", QuestCourse(size=size) | RoundCourse(size=size):
            prompt = _with_up(T("{who} names a team of {n}", who=leader, n=size))
            return NextStep("propose", T("Name a team of {n}", n=size), T("{who} leads", who=leader), prompt)
        case "next", QuestCourse():
            team = [setup.names[seat] for seat in course.team]
            prompt = Gesture(T("▲ sends the team"), T("Anyone may send the team"))
            return NextStep("next", T("Send the team"), Gesture(some(team, 2), join(team)), prompt)
        case "next", RoundCourse(vote=vote):
            prompt = join([vote.question, Gesture(T("▲ starts the vote"), T("Anyone may start the vote"))], " · ")
            if vote.eliminates:
                prompt = join([prompt, Gesture(T("Killed? ▼, then hold ▲"), T("Killed? Hold “I am out”"))], " · ")
            detail = vote.question or wording.round_name(setup.preset, course.round)
            return NextStep("next", T("Start the vote"), detail, prompt)
        case "policy", _:
            prompt = Gesture(
                T("{who}: ▲ for a Liberal policy, ▼ for a Fascist one", who=leader),
                T("{who} enters the policy", who=leader),
            )
            if contains(course.due(), ("policy", "veto")):
                prompt = _with_up(T("{who} enters the policy or a veto", who=leader))
            return NextStep("policy", T("Enter the policy"), president, prompt)
        case "appoint", _:
            return NextStep("appoint", T("Name a President"), president, _with_up(wording.NEWS["appoint"](who=leader)))
        case "execute", _:
            return NextStep("execute", T("Execute a player"), president, _with_up(wording.NEWS["execute"](who=leader)))
    return None


def too_few(setup: VoteSetup) -> Phrase:
    """The lobby's refusal, if so many have left that the preset's game cannot begin. One that has begun goes on."""
    seats = setup.use.seats
    if len(setup.names) < seats.start:
        return refusal(BadSetup(setup.edition, Why.SEATS, "preset", seats))
    return ""


def _with_up(duty: Phrase) -> Phrase:
    return join([duty, Gesture(pod=T("Press ▲"))], " · ")
