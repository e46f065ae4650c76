"""A walk through every kind of page in a real browser, which notes whatever does not fit."""

import json
from contextlib import ExitStack, contextmanager
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

from PIL import Image

from companion.settings import timing
from companion.settings.settings import NAMES
from tests.dealt.playing import play
from tests.gallery.tour_votes import AVALON
from tests.games.presets import script
from tests.phones.served import ServedTable, handset

DEALS = {
    "ffg": "deal lover gardener butler chef; position; has Ann 1 cash 1 prestige 1 evidence;"
    " has Ben 2 cash 1 prestige 1 evidence",
    "erben": "deal thief monk judge farmer; position; has Ann 2 gold 1 wine 1 grain; has Ben 1 gold 2 wine 1 grain;"
    " covered Cy baron",
    "eon": "deal king thief vicar wizard; position; has Ann 2 gold 1 wine 1 grain; has Ben 1 gold 2 wine 1 grain",
}
CLAIMS = {"ffg": "cousin take cash", "erben": "farmer take grain", "eon": "peasant take grain"}
CLUES = {
    "ffg": ["Ben investigate Ann"],
    "erben": ["Ben buy Ann 1", "Ann show monk"],
    "eon": ["Ben buy Ann 1", "Ann show thief"],
}
SEVEN = "seats Ann Ben Cy Di Eve Flo Gus"
DEALT_AVALON = f"edition avalon; {SEVEN}; deal merlin servant servant assassin minion servant minion"
DEALT_HITLER = f"edition secret-hitler; {SEVEN}; deal fascist liberal liberal fascist hitler liberal liberal"
DEALT_WEREWOLF = f"edition werewolf; {SEVEN}; option wolves 2; deal werewolf seer werewolf{' villager' * 4}"
_FREEZE = "for (const it of document.getAnimations()) it instanceof CSSAnimation ? it.finish() : it.pause()"
CLIPPED = (Path(__file__).parent / "clipping.js").read_text("utf-8")
LONG_NAMES = {
    "Ann": "Maximilianus",
    "Ben": "Christophers",
    "Cy": "Mary Magdala",
    "Di": "Wilhelmina M",
    "Eve": "Bartholomäus",
}
_RENAME = r"""{
  const names = %s, parse = JSON.parse;
  const short = new RegExp(`\\b(${Object.keys(names).join("|")})\\b`, "g");
  const renamed = (text) => parse(` ${text.replace(short, (name) => names[name])}`);
  JSON.parse = (text) => (String(text).startsWith('{"now"') ? parse(text) && renamed(text) : parse(text));
}"""
_RESIZED = "dispatchEvent(new Event('resize'))"


def four(edition):
    return f"edition {edition}; seats Ann Ben Cy Di; {DEALS[edition]}".replace("; ", "\n")


class Album(ExitStack):
    def __init__(self, browser, folder, settings, size, pictures=True, strict=False):
        """`size` is a width, a height and perhaps a scale.

        A `strict` album shows each name as one of twelve letters, and each page on its side too.
        """
        super().__init__()
        self.shots, self.faults = {}, []
        self._folders = (folder / str(number) for number in count())
        self._settings, self._pictures = settings, pictures
        self._page = self.enter_context(handset(browser, self.faults, *size, locale=settings.language)).new_page()
        self._sizes = {"": size[:2], " sideways": size[1::-1]} if strict else {"": size[:2]}
        if strict:
            self._page.add_init_script(_RENAME % json.dumps(LONG_NAMES))

    @contextmanager
    def seat(self, place, record=None, **how):
        """A new table, where the browser has this place and simulated phones have the others."""
        with ServedTable(next(self._folders), record, settings=self._settings, **how) as table:
            phone = table.browse(self._page).sit(place, table.name_at(place) or "Ann")
            table.agree()
            yield table, phone

    def take(self, name, phone=None):
        if phone:
            phone.catch_up()
        for way, (width, height) in reversed(self._sizes.items()):
            self._page.set_viewport_size({"width": width, "height": height})
            self._page.evaluate(f"{_RESIZED}; {_FREEZE}")
            if self._pictures:
                self._page.wait_for_load_state("networkidle")
                self.shots[name + way] = Image.open(BytesIO(self._page.screenshot()))
            self.faults += [f"{name}{way}: {fault}" for fault in self._page.evaluate(CLIPPED)]

    def take_secret(self, name, phone, at="card"):
        with phone.pressing(phone.sheet[at]):
            self._page.wait_for_selector(".secret")
            self.take(name)

    def take_table(self, name, phone):
        """With the whole page given to the table."""
        phone.catch_up()
        self._page.locator("[data-do=wide]").dispatch_event("click")
        self.take(name)
        self._page.locator("[data-do=wide]").dispatch_event("click")

    def lobby(self):
        with ServedTable(next(self._folders), settings=self._settings) as table:
            self._page.goto(f"http://{table.door.address}/#WRONG")
            self._page.wait_for_selector(".remark:not(:empty)")
            self.take("code")
            (ben,) = table.join(Ben=2)
            ann = table.browse(self._page).sit(1, "ben")
            self.take("places", ann)
            ann.sit(1, "Ann")
            self.take("waiting", ann)
            ben.follow("game")
            self.take("tiles", ann)
            ben.follow("stand")
            table.join(Cy=3, Di=4)
            self.take("lobby", ann)
            ann.follow("game")
            self.take("games", ann)
            ann.follow()
            ann.menu()
            self.take("host's menu", ann)
            ann.follow("options")
            self.take("options", ann)
            ann.follow("learn")
            self.take("lesson", ann)
            while not ann.offers("claim") and not ann.offers("take") and not ann.offers("cover"):
                next(phone for phone in table.guests if phone.offers("go on")).follow("go on")
            self.take("signpost", ann)
        self._page.wait_for_selector(".cut-off")
        self.take("offline")

    def game(self):
        edition = self._settings.edition
        with self.seat(2, four(edition)) as (table, ben):
            table.guest("late").sit(4, "Di")
            self.take("question", ben)
            ben.tap_down()
            table.wait(timing.LATE_ANSWER)
            self.take_secret("card", ben)
            table.say(f"Ann claim {CLAIMS[edition]}")
            table.wait(1000)
            self.take("doubt", ben)
            table.say("Cy hoax")
            self.take("talk", ben)
            table.vote(False, Di="up")
            self.take("ballot", ben)
            table.vote(False, Ben="up", **{"Cy": "down"} if table["Cy"].sheet["thumbs"] else {})
            table.until(lambda: table.board.vote.stage == "reveal")
            self.take("reveal", ben)
            table.until(lambda: not table.board.vote)
            table.say(*["Ann end"] * table["Ann"].offers("end"))
            self.take("turn", ben)
            ben.follow("claim")
            self.take("claim", ben)
            ben.follow()
            self.take_table("table", ben)
            ben.menu()
            self.take("menu", ben)
            table.say(*CLUES[edition])
            ben.follow("read" if ben.offers("read") else ("clue", 1))
            self.take("veil", ben)
            self.take_secret("clue", ben, "veil")

    def endgame(self):
        """Three seats, of which one is out and guesses."""
        record = "edition ffg\nseats Ann Ben Cy\ndeal lover gardener butler\nposition\nAnn claim cousin take cash"
        with self.seat(2, f"{record}\nAnn end") as (table, ben):
            ben.follow("accuse")
            self.take("whom", ben)
            ben.follow("accuse", ("accuse", 2))
            self.take("accuse", ben)
            ben.make(("accuse", 2, "chef"))
            table.until(lambda: table.board.spotlight)
            self.take("accused", ben)
            table.until(lambda: table.board.spotlight.stamp)
            self.take("stamp", ben)
            table.until(lambda: ben.offers("guess"))
            self.take("out", ben)
            ben.follow("guess")
            self.take("guess", ben)
            ben.make(("guess", 0, "lover"))
            table.say("Cy accuse Ann lover")
            table.until(lambda: table.board.recap)
            self.take("recap", ben)
            self.take_table("whole recap", ben)

    def court(self):
        """Seven seats late in a round, each with five roles claimed, and a full court."""
        names = SEVEN.split()[1:]
        claims = "farmer take grain", "monk take wine", "baron take gold", "merchant take gold", "judge take wine"
        laps = [f"{name} claim {claim}" for claim in (*claims, claims[0]) for name in names]
        start = f"edition erben; {SEVEN}; deal farmer baron judge thief monk monk magician; position"
        court = "Ann claim baron take gold; Ben illegal; Cy fine 2 gold; Di pardon gold"
        with self.seat(5, "; ".join([start, *laps, court]).replace("; ", "\n")) as (_, eve):
            self.take("court", eve)

    def comforts(self):
        """Large type and no holds, for a thief."""
        with self.seat(1, four("erben")) as (_, ann):
            ann.turn_comforts("large", "holds", "holds")
            ann.follow("claim", ("claim", "thief"))
            self.take("large theft", ann)
            ann.follow("claim")
            self.take("large claim", ann)
            ann.follow()
            self.take("large turn", ann)

    def beside(self):
        with self.seat(1, mode="beside") as (table, ann):
            table.join(Ben=2, Cy=3)
            ann.follow("start")
            while any(phone.offers("cover") for phone in table.guests):
                table.play_on(Random(1))
            self.take("beside", ann)
            table["Ben"].make(("hoax",))
            self.take("own up", ann)

    def presets(self):
        with self.seat(4, AVALON) as (table, di):
            di.follow("timer", ("timer", "3"))
            self.take("avalon", di)
            di.follow("propose", ("propose", 0))
            self.take("team", di)
            table.say("Di propose Ann Ben Di")
            table.vote(False, Ann="up")
            self.take("approve", di)
        with self.seat(1, script("secret-hitler", 5, "Ann propose Ben; votes + + + + -")) as (table, ann):
            self.take("policy", ann)
        with self.seat(1, script("werewolf", 5)) as (table, ann):
            self.take("werewolf", ann)
            ann.follow("next")
            table.vote(False, Ben=2, Cy=1, Di=2, Eve=2)
            ann.follow("pick")
            self.take("pick", ann)
            table.vote(False, Ann=2)
            table.until(lambda: table.board.vote.stage == "reveal")
            self.take("picked", ann)

    def crowd(self):
        with self.seat(1, f"edition vote\nseats {' '.join(NAMES[:14])}") as (table, ann):
            self.take("fourteen", ann)
            ann.follow("mark")
            self.take("roster", ann)
            ann.follow(("poll", "players"))
            table.vote(False, **{name: 1 + index % 3 for index, name in enumerate(NAMES[4:14])})
            ann.follow("pick")
            self.take("long pick", ann)
            self.take_table("voters", ann)
            self._page.context.clear_cookies()
            self._page.goto("about:blank")
            late = table.browse(self._page)
            self.take("full table", late)
            self.take("asking", late.sit(2, table.name_at(2)))

    def avalon(self):
        with self.seat(1, "\n".join(play(DEALT_AVALON).lines)) as (table, ann):
            self.take("dealt", ann)
            ann.follow("read")
            self.take_secret("role", ann, "veil")
        moves = "Ann propose Ann Ben; votes - - - - + + +; Ben propose Ben Di; votes +; votes + -"
        with self.seat(3, "\n".join(play(DEALT_AVALON, moves).lines)) as (table, cy):
            table.read_all()
            self.take("leader", cy)
            cy.follow("propose", ("propose", 0), ("propose", 0, 2))
            self.take("naming", cy)
            table.say("Cy propose Ann Cy Eve")
            table.vote(False, Ann="up")
            self.take("team vote", cy)
            self._page.locator(".history").scroll_into_view_if_needed()
            self.take("history", cy)

    def secret_hitler(self):
        pile = "shuffle " + "fascist " * 11 + "liberal " * 6
        with self.seat(1, "\n".join(play(DEALT_HITLER, pile, "Ann propose Ben; votes +").lines)) as (table, ann):
            table.read_all()
            self.take("president", ann)
            ann.follow("discard")
            self.take_secret("hand", ann, "veil")
            ann.take(ann.buttons[0])
            self.take("discard", ann)
            self.take_secret("all I know", ann)

    def werewolf(self):
        with self.seat(1, "\n".join(play(DEALT_WEREWOLF).lines)) as (table, ann):
            table.read_all()
            table.open_vote()
            self.take("night", ann)
            ann.follow("pick")
            self.take_secret("task", ann, "veil")
            ann.take(ann.buttons[0])
            self.take("victim", ann)

    def ending(self):
        moves = "; ".join(f"{name} propose Ann Ben; votes -" for name in ("Ann", "Ben", "Cy", "Di"))
        with self.seat(1, "\n".join(play(DEALT_AVALON, moves).lines)) as (table, ann):
            table.read_all()
            table.say("Eve propose Ann Ben")
            table.vote(**dict.fromkeys(table.record.setup.names, "down"))
            self.take("game over", ann)

    TOURS = lobby, game, endgame, court, comforts, beside, presets, crowd, avalon, secret_hitler, werewolf, ending
