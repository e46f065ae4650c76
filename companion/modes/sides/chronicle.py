"""The account of a game of hidden sides, which ends with who did what."""

from collections.abc import Iterable

from companion.engine.type_variables import StoryT, ViewT
from companion.modes.keepsake.chronicle import Chronicle
from companion.modes.sides.mode import SidesMode
from companion.scenes.summary import Passage
from companion.words.text import Phrase, T


class SidesChronicle(Chronicle[ViewT, StoryT]):
    """A chronicle that tells the game in one piece, and adds the mode's epilogue once it is over."""

    mode: SidesMode[ViewT, StoryT]

    def role_name(self, role: str) -> Phrase:
        return self.mode.roles[role]

    def passages(self) -> Iterable[Passage]:
        notes = ((T("How it ended"), self._reason), *self.mode.epilogue(self.table)) if self.finished else ()
        yield Passage("", self.outcome, self.cast(), self.beats(), notes)

    @property
    def _reason(self) -> Phrase:
        """Why the game is over, which is the footnote of its last headline."""
        last = next(event for event in reversed(self.events) if isinstance(event, self.story.headlines))
        return self.story.footnote(last)
