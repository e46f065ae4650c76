"""What a role can do, and what a claim does, in a few words."""

from collections import Counter
from collections.abc import Sequence

from companion.games.hoax.rules.powers import SUPPLY, Collect, Power, Steal, Swap, Take
from companion.games.hoax.rules.setup import HoaxSetup
from companion.games.hoax.words.names import KINDS, ROLES, amount
from companion.rules.moves import Word, Words
from companion.words.text import Phrase, T, join

_CRIB: dict[str, Phrase] = {
    "tax": T("tax all"),
    "collect": T("collect"),
    "steal": T("steal 2"),
    "swap": T("swap"),
    "bewitch": T("take all but trios"),
    "treat": T("you and a guest +1"),
    "illegal": T("illegal!"),
    "fine": T("fine"),
    "pardon": T("pardon"),
}
_ANY = "[any]"
_PICTURED: dict[str, Phrase] = {
    "tax": T("all pay {token}", token=_ANY),
    "collect": T("all give {token}", token=_ANY),
    "steal": T("steal {tokens}", tokens=_ANY * 2),
    "swap": T("swap {token}", token=_ANY),
    "bewitch": _CRIB["bewitch"],
    "treat": T("you and a guest +{token}", token=_ANY),
}
_HELP: dict[str, Phrase] = {
    "tax": T("Name a kind: all others pay you 1"),
    "collect": T("All others pay you 1 of their choice"),
    "steal": T("Steal 1 or 2 of one kind from a seat"),
    "swap": T("Swap with a seat or the supply"),
    "bewitch": T("Take a seat's tokens, but no trios"),
    "treat": T("Take 1 token, then a guest takes 1"),
    "illegal": T("Out of turn: call an action illegal"),
    "fine": T("After an illegal: fine the actor"),
    "pardon": T("After a fine: ask just 1 instead"),
}


def _take(power: Take) -> Phrase:
    return T("{n} {kind}", n=power.count, kind=join((KINDS[kind] for kind in power.kinds), "/"))


def _threats(setup: HoaxSetup, role: str) -> list[str]:
    """The roles that this one defends against, if defences are in play."""
    if setup.options.get("immunities") == "off":
        return []
    defends = setup.roles[role].defends
    return [other.name for other in setup.roles.values() if any(power.word in defends for power in other.powers)]


def actions(setup: HoaxSetup, role: str) -> Phrase:
    """The powers that a role has in its own turn, short enough for one row."""
    return join(_take(power) if isinstance(power, Take) else _CRIB[power.word] for power in setup.roles[role].powers)


def pictured(setup: HoaxSetup, role: str) -> Phrase:
    """The same powers for a crib or a phone's button, which draws each token that is named in brackets."""
    first, *others = map(_picture, setup.roles[role].powers)
    return T("{one} or {other}", one=first, other=join(others)) if others else first


def _picture(power: Power) -> Phrase:
    match power:
        case Take(count=count, kinds=kinds):
            return "+" + "/".join(f"[{kind}]" * count for kind in kinds)
        case Collect(neighbours_only=True):
            return T("neighbours give {token}", token=_ANY)
    return _PICTURED[power.word]


def out_of_turn(setup: HoaxSetup, role: str) -> Phrase:
    """A role's reaction and its defence, in a word or two."""
    threats = _threats(setup, role)
    defence: Phrase = ""
    if len(threats) == 1:
        defence = T("stops {role}", role=ROLES[threats[0]])
    elif threats:
        defence = T("immune")
    reaction = _CRIB.get(setup.roles[role].reaction, "")
    return join([reaction, defence], " · ")


def _explain(power: Power) -> Phrase:
    match power:
        case Take():
            return T("Take {tokens} from the supply", tokens=_take(power))
        case Collect(neighbours_only=True):
            return T("Both neighbours pay you 1 of their choice")
        case Steal(mixed=True):
            return T("Steal any 1 or 2 tokens from a seat")
        case Swap(several=True):
            return T("Swap with any seats and the supply")
    return _HELP[power.word]


def explanations(setup: HoaxSetup, role: str) -> list[Phrase]:
    """One sentence for each thing that a role can do."""
    lines = [_explain(power) for power in setup.roles[role].powers]
    if reaction := setup.roles[role].reaction:
        lines.append(_HELP[reaction])
    if reaction == "illegal":
        lines.append(illegal_effect(setup))
    if threats := _threats(setup, role):
        lines.append(_defence(threats))
    return lines


def illegal_effect(setup: HoaxSetup) -> Phrase:
    """What comes of calling an action illegal."""
    return T("That cancels it, and a Judge may fine") if setup.edition.vetoes else T("That lets a Judge fine the actor")


def _defence(threats: list[str]) -> Phrase:
    if len(threats) == 1:
        return T("Defends against the {role}", role=ROLES[threats[0]])
    return T("Defends against all but the Thief")


def explain(setup: HoaxSetup, move: Words) -> Phrase:
    """The role and the power that a move claims, if it claims one."""
    match move:
        case ("claim", str(role), word, *_):
            return join([ROLES[role], _explain(setup.roles[role].power(word))], ": ")
        case ("immune", str(role)):
            return join([ROLES[role], _defence(_threats(setup, role))], ": ")
        case (("illegal" | "fine" | "pardon") as word, *_):
            return join([ROLES[setup.answers[str(word)]], _HELP[str(word)]], ": ")
    return ""


def loot(kinds: Words) -> Phrase:
    """The tokens of a theft, as in "1 gold + 1 wine"."""
    return join((amount(count, kind) for kind, count in Counter(kinds).items()), " + ")


def source(setup: HoaxSetup, word: Word) -> Phrase:
    """The name of one source of a swap: a player or the supply."""
    return T("supply") if word == SUPPLY else setup.names[int(word)]


def taken(setup: HoaxSetup, role: Word, kind: Word) -> Phrase:
    """What a role takes from the supply, if it chooses this kind."""
    take = next(power for power in setup.roles[str(role)].powers if isinstance(power, Take))
    return amount(take.count, kind)


def swap_sources(setup: HoaxSetup, sources: Sequence[Word]) -> Phrase:
    """The sources of a swap, as in "Ann 1, supply 2". In its words each source is followed by its count."""
    pairs = zip(sources[::2], sources[1::2], strict=False)
    return join(join([source(setup, who), str(count)], " ") for who, count in pairs)


def swap_total(sources: Sequence[Word]) -> int:
    """How many tokens a swap with these sources exchanges."""
    return sum(int(count) for count in sources[1::2])


def deed_against(setup: HoaxSetup, role: str, words: Words, actor: int) -> Phrase:
    """The same as `deed`, but a demand of the court names the `actor`, who is to pay."""
    match words:
        case ("fine", count, kind):
            return T("fines {whom} {tokens}", whom=setup.names[actor], tokens=amount(count, kind))
        case ("pardon", kind):
            return T("pardons {whom} for {tokens}", whom=setup.names[actor], tokens=amount(1, kind))
    return deed(setup, role, words)


def deed(setup: HoaxSetup, role: str, words: Words) -> Phrase:
    """What a claimant does, to follow its name."""
    names = setup.names
    match words:
        case ("take", kind):
            return T("takes {tokens}", tokens=taken(setup, role, kind))
        case ("tax", kind):
            return T("taxes everyone {tokens}", tokens=amount(1, kind))
        case ("collect",) if Collect(neighbours_only=True) in setup.roles[role].powers:
            return T("collects from both neighbours")
        case ("collect",):
            return T("collects from everyone")
        case ("steal", int(victim), *kinds):
            return T("steals {tokens} from {whom}", tokens=loot(tuple(kinds)), whom=names[victim])
        case ("swap", out, wanted, int(victim), count):
            return T(
                "swaps {tokens} for {whom}'s {kind}", tokens=amount(count, out), whom=names[victim], kind=KINDS[wanted]
            )
        case ("swap", out, wanted, *rest):
            return T("swaps {tokens} for {kind}", tokens=amount(swap_total(rest), out), kind=KINDS[wanted])
        case ("bewitch", int(victim)):
            return T("takes {whom}'s loose tokens", whom=names[victim])
        case ("treat", int(guest), kind):
            return T("takes {tokens} and treats {whom}", tokens=amount(1, kind), whom=names[guest])
        case ("immune",):
            return T("is immune")
        case ("illegal",):
            return T("calls it illegal")
        case ("fine", count, kind):
            return T("fines {tokens}", tokens=amount(count, kind))
        case ("pardon", kind):
            return T("pardons for {tokens}", tokens=amount(1, kind))
        case ("aloud",):
            return T("made a claim")
    return T("finds nothing to do")
