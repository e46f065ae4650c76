"""Phrases that are put into a language only when their reader is known.

The English is the key into the gettext catalogues in locale/, here and in each game's folder.
`make catalogues` finds every `T` and `N`.
"""

from __future__ import annotations

import gettext
from collections.abc import Callable, Iterable
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

from companion import registry

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français", "it": "Italiano"}


class Text(NamedTuple):
    """A text is an English message to be translated, with the facts that fill its placeholders."""

    message: str
    facts: tuple[tuple[str, Phrase | int], ...] = ()
    plural: str = ""  # chosen by the fact `n`

    def __call__(self, **facts: Phrase | int) -> Text:
        """The same text with these facts added."""
        return Text(self.message, tuple((dict(self.facts) | facts).items()), self.plural)


class Joined(NamedTuple):
    """A row of phrases, with a separator between those that are not empty."""

    separator: str
    parts: tuple[Phrase, ...]


class Loud(NamedTuple):
    """A phrase that is written in capitals."""

    phrase: Phrase


class Sentences(NamedTuple):
    """A row of sentences. Each ends with a full stop, unless its language has ended it in another way."""

    parts: tuple[Phrase, ...]


class Gesture(NamedTuple):
    """Words that depend on how their reader's seat is worked. It may be a whole sentence, or a fact in one.

    On a phone, ▲ and ▼ stand only for the thumbs of a vote.
    """

    pod: Phrase
    touch: Phrase = ""


# A plain string, such as a player's name, is never translated.
Phrase: TypeAlias = Text | Joined | Loud | Sentences | Gesture | str


Say: TypeAlias = Callable[[Phrase], str]  # in one reader's language


def T(message: str, /, **facts: Phrase | int) -> Text:
    """A message to be translated, with the facts for its placeholders."""
    return Text(message, tuple(facts.items()))


def N(singular: str, plural: str, /, n: int, **facts: Phrase | int) -> Text:
    """A message to be translated, whose form depends on the count `n`."""
    return Text(singular, (("n", n), *facts.items()), plural)


def join(parts: Iterable[Phrase], separator: str = ", ") -> Joined:
    return Joined(separator, tuple(part for part in parts if part))


def on_phones(phrase: Phrase) -> Gesture:
    """Words for which only a phone has room."""
    return Gesture("", phrase)


def sentences(*parts: Phrase) -> Sentences:
    return Sentences(parts)


def fill(phrase: Phrase, **facts: Phrase | int) -> Phrase:
    """The phrase with these facts added to each text in it."""
    match phrase:
        case Text():
            return phrase(**facts)
        case Joined() | Sentences():
            return phrase._replace(parts=tuple(fill(part, **facts) for part in phrase.parts))
        case Gesture():
            return Gesture(fill(phrase.pod, **facts), fill(phrase.touch, **facts))
    return phrase


@lru_cache(maxsize=4096)
def verbatim(phrase: Phrase | int) -> tuple[str, ...]:
    """The parts of a phrase that no language changes, such as names."""
    match phrase:
        case str():
            return (phrase,)
        case Gesture():
            return verbatim(phrase.pod)
        case Text():
            return tuple(text for _, fact in phrase.facts for text in verbatim(fact))
        case Joined() | Sentences():
            return tuple(text for part in phrase.parts for text in verbatim(part))
    return ()


@registry.cached
def _catalogue(language: str) -> gettext.NullTranslations:
    """The console's catalogue, with that of each game behind it."""
    catalogue = gettext.translation("hoax", str(files(__package__) / "locale"), [language], fallback=language == "en")
    for folder in registry.folders():
        catalogue.add_fallback(gettext.translation("hoax", str(files(folder) / "locale"), [language], fallback=True))
    return catalogue


@lru_cache(maxsize=4096)
def say(phrase: Phrase, language: str = "en", touch: bool = False) -> str:
    """The phrase in a language, for a reader at a pod or, with `touch`, on a phone."""
    match phrase:
        case Gesture():
            return say(phrase.touch if touch else phrase.pod, language, touch)
        case str():
            return phrase
        case Joined():
            return phrase.separator.join(filter(None, (say(part, language, touch) for part in phrase.parts)))
        case Loud():
            return say(phrase.phrase, language, touch).upper()
        case Sentences():
            said = filter(None, (say(part, language, touch) for part in phrase.parts))
            return " ".join(words if words.endswith((".", "!", "?")) else f"{words}." for words in said)
    return _translate(phrase, language, touch)


def _translate(text: Text, language: str, touch: bool) -> str:
    """Look a text up in the catalogue, and fill in its facts."""
    facts: dict[str, str | int] = {}
    for name, fact in text.facts:
        facts[name] = fact if isinstance(fact, int) else say(fact, language, touch)
    if text.plural:
        template = _catalogue(language).ngettext(text.message, text.plural, int(facts["n"]))
    else:
        template = _catalogue(language).gettext(text.message)
    return template.format_map(facts)
