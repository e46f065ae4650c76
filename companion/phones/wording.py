"""The page's own few words."""

from functools import partial

from companion.words.text import Phrase, Say, T, say

PAGE: dict[str, Phrase] = {
    "welcome": T("Welcome to Hoax"),
    "code": T("The code on the shared screen"),
    "enter": T("Join"),
    "invite": T("Join with a phone"),
    "wrong": T("That is not the code"),
    "slow": T("Too many tries. Wait a moment"),
    "name": T("Your name"),
    "pick": T("Pick your place, clockwise round the table"),
    "free": T("Free"),
    "stand": T("Pick another place"),
    "table": T("The table"),
    "menu": T("Menu"),
    "back": T("Back"),
    "card": T("My card"),
    "see": T("Hold to see"),
    "hide": T("Release to hide"),
    "hold": T("Hold"),
    "twice": T("Tap twice"),
    "tap_see": T("Tap to see"),
    "tap_hide": T("Tap again to hide"),
    "tap_player": T("Tap a player"),
    "hold_player": T("Hold a player"),
    "hold_choice": T("Hold your choice"),
    "moves": T("Moves"),
    "votes": T("Last votes"),
    "time": T("Time is up"),
    "again": T("Wait, then tap again"),
    "roles": T("Roles"),
    "any_token": T("a token of any kind"),
    "score": T("Score"),
    "not": T("Not: {roles}", roles=""),
    "voted": T("Has voted"),
    "awaited": T("The table is waiting"),
    "offline": T("Looking for the table..."),
    "elsewhere": T("Your seat is open in another tab. Tap to play here"),
    "lost": T("Is this phone on the table's Wi-Fi? If there is a new QR code, scan that"),
    "full": T("Too many phones are watching. This one joins as soon as there is room"),
    "cookies": T("This browser blocks cookies, and a seat needs one. Allow them for this address, then join again"),
    "cancel": T("Cancel"),
    "awake": T("Keep the screen on"),
    "sounds": T("Play the sounds here"),
    "one_phone": T("One phone is enough for the table"),
    "music": T("It may stop your music"),
}

# What index.html says while the page's scripts have not run, or cannot.
FIRST_WORDS: dict[str, Phrase] = {
    "offline": PAGE["offline"],
    "retry": T("Try again"),
    "old": T("This browser is too old for Hoax. Update it, or use another"),
    "noscript": T("Hoax needs JavaScript. Switch it on for this address"),
}


def for_touch(language: str) -> Say:
    """The way to word the table's phrases for a phone."""
    return partial(say, language=language, touch=True)
