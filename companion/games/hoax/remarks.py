"""What the bots say about themselves and about the latest claim. It follows from the public story, with no chance."""

from companion.games.hoax.claims import Claim
from companion.games.hoax.observation import HoaxTable
from companion.games.hoax.words.names import ROLES
from companion.words.text import Phrase, T

TEMPERAMENTS: dict[str, Phrase] = {
    "Bolt": T("Trigger-happy"),
    "Cosmo": T("Doubts it all"),
    "Dot": T("Mostly honest"),
    "Echo": T("Sticks to a story"),
    "Flux": T("Ever changing"),
    "Gizmo": T("Loves to meddle"),
    "Hex": T("Robs its rivals"),
    "Iris": T("Trusts you"),
    "Jolt": T("Hot-headed"),
    "Kilo": T("Bides its time"),
    "Lux": T("A born liar"),
    "Mega": T("A stubborn bully"),
    "Nano": T("Easy-going"),
    "Chip": T("Doubts it all"),
}
_QUOTE = T("{who} says “{words}”")
_EXCUSES = T("It was worth a try"), T("You got me"), T("I was only testing you")


def remark(table: HoaxTable) -> Phrase:
    """A bot's word on the latest claim, while that is the news. Most claims get none."""
    story = table.story
    if not story.chain or table.vote or table.end or table.busy:
        return ""
    claim = story.chain[-1]
    names = table.setup.names
    bots = [seat for seat in table.view.live if seat in table.bots and seat not in table.minded]
    if claim.fate == "caught" and claim.seat in bots:
        return _QUOTE(who=names[claim.seat], words=_EXCUSES[len(story.claims) % len(_EXCUSES)])
    others = [seat for seat in bots if seat != claim.seat]
    if not others:
        return ""
    speaker = others[len(story.claims) % len(others)]
    words = _about(claim, story.claims, speaker, names[claim.seat])
    return _QUOTE(who=names[speaker], words=words) if words else ""


def _about(claim: Claim, claims: list[Claim], speaker: int, who: str) -> Phrase:
    """What a bot has to say of another seat's claim, which is the last of the round's `claims`."""
    roles = [made.role for made in claims if made.seat == claim.seat]
    own = [made.role for made in claims if made.seat == speaker]
    if claim.fate == "caught":
        return T("Nice try, {who}", who=who)
    if roles.count(claim.role) == 1 and len(set(roles)) == 3:
        return T("Three roles already, {who}?", who=who)
    if roles.count(claim.role) == 3:
        return T("{role} again, {who}?", role=ROLES[claim.role], who=who)
    if roles.count(claim.role) == 1 and own[-1:] == [claim.role]:
        return T("{role}? That was my line!", role=ROLES[claim.role])
    return ""
