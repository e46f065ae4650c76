"""The items of the table menu that belong to no phase: the pause, the comforts, the sound and the self-test."""

from dataclasses import replace

from companion.evening.preferences import Preferences
from companion.evening.seat_menus import comfort_item
from companion.modes.options import choice_dial
from companion.scenes.menu import Action, Item
from companion.words.text import T


def pause_item(paused: bool, toggle: Action) -> Item:
    if paused:
        return Item("go on", T("Go on"), T("The game is paused"), toggle)
    return Item("pause", T("Pause"), T("Stop the clock"), toggle)


def setting_items(preferences: Preferences, place: int, name: str | None, has_voice: bool) -> list[Item]:
    """A seat's own comforts, and the table's sound and speech. A phone offers speech only if there is a voice."""
    speech = choice_dial(preferences, "speech", ("some", "all", "off"))
    return [
        comfort_item(preferences, place, name),
        choice_dial(preferences, "sound", ("on", "off")),
        replace(speech, pod_only=not has_voice),
    ]


def self_test_item(run: Action) -> Item:
    return Item("selftest", T("Self-test"), T("Check every seat"), act=run, hold=True, pod_only=True)
