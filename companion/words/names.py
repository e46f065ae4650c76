"""Lists of names, and counts, in as few words as a small screen has room for."""

from collections.abc import Callable, Sequence

from companion.words.text import Gesture, N, Phrase, T, Text, join


def points(count: int) -> Text:
    return N("{n} point", "{n} points", count)


def some(names: list[str], most: int = 3) -> Phrase:
    """A few names, and how many more."""
    if len(names) <= most:
        return join(names)
    return T("{names} and {n} more", names=join(names[: most - 1]), n=len(names) - most + 1)


def pairs_of(parts: Sequence[Phrase]) -> list[Phrase]:
    """The parts joined two by two, which is what an OLED has room for."""
    return [join(parts[start : start + 2]) for start in range(0, len(parts), 2)]


def in_pairs(parts: Sequence[Phrase], line: Callable[[Phrase], Phrase] = lambda names: names) -> list[Phrase]:
    """Lines of two parts each. A phone has them all in the first line."""
    return [Gesture(line(pair), "" if index else line(join(parts))) for index, pair in enumerate(pairs_of(parts))]


def first(parts: list[Phrase], most: int | None, separator: str = ", ") -> Phrase:
    """The first few parts, and an ellipsis if there are more."""
    kept = parts[:most]
    ellipsis = "…" if len(kept) < len(parts) else ""
    return join([join(kept, separator), ellipsis], "")


def group(names: list[str]) -> Phrase:
    """The name of a lone player, or else how many players there are."""
    return names[0] if len(names) == 1 else N("{n} player", "{n} players", len(names))
