import gc
import os
from contextlib import ExitStack
from itertools import count

import pytest

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

from companion.settings import timing
from companion.settings.memory import Memory
from companion.settings.recall import recall
from companion.sim.driver import SimulatedTable

POSITION = """
edition ffg
seats Ann Ben Cy Di
deal lover gardener butler chef
position
has Ann 1 cash 1 prestige 1 evidence
has Ben 2 cash 1 prestige
"""
NO_BROWSER = "there is no Chromium. `make browser` installs it, or HOAX_BROWSER can name one"


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Workers steal from the ends of each other's queues. At the very front, the tour is played by only one."""
    items.sort(key=lambda item: "toured" not in item.fixturenames)


def pytest_terminal_summary(terminalreporter):
    if missed := sum(NO_BROWSER in str(report.longrepr) for report in terminalreporter.stats.get("skipped", ())):
        terminalreporter.write_line(f"{missed} tests of the phones' page were not run: {NO_BROWSER}.", yellow=True)


def pytest_collection_finish():
    """Play makes many small objects and few cycles. The collector need not look so often, nor at what is imported."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    """Tests that care about syncing watch for it themselves."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture
def evening(request, tmp_path):
    """Switches a console on, each with a state folder of its own unless it is given one."""
    numbers, usual = count(), {"dark": bool(request.node.get_closest_marker("dark"))}
    with ExitStack() as stack:

        def switch_on(record=None, state=None, **how):
            state = state or tmp_path / f"state-{next(numbers)}"
            return stack.enter_context(SimulatedTable(state, record, **usual | how))

        yield switch_on


@pytest.fixture
def table(evening):
    """Four seats in the 2016 edition, at the start of Ann's turn."""
    return evening(POSITION)


def long(*values):
    """A case for `make test-long`."""
    return pytest.param(*values, marks=pytest.mark.long)


def remembered(table):
    """What is in `memory.json`."""
    path = table.launch.state / "memory.json"
    return recall(path.read_bytes())[0] if path.exists() else Memory()


def follow_lesson(table, each=lambda: None):
    """Do as the screens say, to the end. Whoever is shown signs follows them; everybody else goes on when they can."""
    seats = [table.seat(seat.place) for seat in table.board.seats if not seat.badges]

    def signed(seat):
        return bool(seat.pod.cursor.menu.sign)

    for _ in range(600):
        if table.board.splash:
            return
        table.until(lambda: not table.board.spotlight)
        table.wait(timing.GUARD)
        each()
        if going := [seat for seat in seats if seat.offers("go on")]:
            going[0].make(("go on",))
        elif table.board.vote:
            table.open_vote()
            each()
            voters = (seat for seat in table.board.seats if seat.thumb == "open")
            thumbs = {seat.name: "up" if "▲" in table.seat(seat.place).page.rows[1] else "down" for seat in voters}
            table.vote(**thumbs)
        elif "Read it" in table.board.coach:
            seats[0].choose("Read it")
            seats[0].hold_up()
        else:
            (actor,) = filter(signed, seats)
            while True:
                actor.seek(lambda item: not item.astray)
                last = actor.pod.cursor.item.act
                actor.take()
                if last:
                    break
    raise AssertionError("the lesson does not end")
