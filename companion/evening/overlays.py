"""What the evening lays over the board of any phase: faults, alerts, the open question and the pause."""

from collections.abc import Container
from dataclasses import replace

from companion.evening.consent import Proposal
from companion.evening.presence import SeatStates
from companion.scenes.board import Board
from companion.scenes.widgets import Badge
from companion.words.names import some
from companion.words.text import Gesture, N, Phrase, Say, T, join


def hardware_alerts(states: SeatStates, occupied: Container[int]) -> list[Phrase]:
    """What is wrong with the pods. A missing panel matters only where somebody sits."""
    alerts: list[Phrase] = []
    lost = [str(place) for place in sorted(states.lost) if place in occupied]
    if lost:
        alert = N("Check the cable of seat {seats}", "Check the cables of seats {seats}", len(lost))
        alerts.append(alert(seats=some(lost)))
    stuck = [str(place) for place in sorted(states.stuck)]
    if stuck:
        alert = N("A button is stuck at seat {seats}", "Buttons are stuck at seats {seats}", len(stuck))
        alerts.append(alert(seats=some(stuck)))
    return alerts


def with_faults(board: Board, broken: Container[int], say: Say) -> Board:
    """The board with a badge at each broken place."""
    fault = Badge("fault", say(T("Fault")))
    seats = [replace(seat, badges=(*seat.badges, fault)) if seat.place in broken else seat for seat in board.seats]
    return replace(board, seats=tuple(seats))


def with_proposal(board: Board, proposal: Proposal, say: Say) -> Board:
    """The board with the open question in place of its news."""
    prompt = say(join([proposal.count, Gesture(pod=T("▲ to agree, ▼ to refuse"))], " · "))
    headline = say(proposal.motion.question)
    detail = say(proposal.motion.detail or T("Whoever is silent for 30 seconds counts as away"))
    return replace(
        board, headline=headline, detail=detail, prompt=prompt, hint="", vote=None, recap=None, spotlight=None
    )


def with_pause(board: Board, say: Say) -> Board:
    """The board with the pause in place of its news."""
    prompt = Gesture(T("▲ to go on"), T("Anyone may go on"))
    return replace(board, headline=say(T("Paused")), detail="", prompt=say(prompt), spotlight=None)
