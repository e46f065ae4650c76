"""A phone is never told to make a gesture that only a pod has."""

import re

import pytest

from companion.phones.wording import for_touch
from companion.words.text import LANGUAGES, Gesture, T, Text, join, say
from tests.words.catalogues import POD, SOURCE, messages_in

POD_FILES = ("pods/", "phones/", "screens/", "sim/", "cli/", "evening/selftest.py", "evening/seat_menus.py")
THUMBS = re.compile(r"voted ▼|▼ fail")  # a phone has that thumb too
BUTTONS = re.compile("[▲▼]|both buttons|beide Tasten|deux boutons|due tasti|Press to")


def pod_talk(messages, language):
    facts = {message: dict.fromkeys(re.findall(r"{(\w+)}", message), "x") for message in messages}
    said = (say(Text(message)(**facts[message]), language) for message in messages if not THUMBS.search(message))
    return [text for text in said if BUTTONS.search(text)]


@pytest.fixture(scope="module")
def messages():
    files = (file for file in SOURCE.rglob("*.py") if not file.relative_to(SOURCE).as_posix().startswith(POD_FILES))
    return {message for file in files for message in messages_in(file.read_text("utf-8"), but=POD)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_names_a_pods_buttons(messages, language):
    assert pod_talk(messages, language) == []


def test_a_gesture_that_is_not_marked_as_one_is_caught():
    source = 'Gesture(T("▼ to {item}"), T("Choose {item}")); T("Hold both buttons"); T("▲ to go on")'
    assert sorted(pod_talk(messages_in(source, but=POD), "en")) == ["Hold both buttons", "▲ to go on"]


def test_each_kind_of_seat_fills_in_its_own_gesture():
    hold = Gesture(T("Hold both buttons"), T("Hold My card"))
    line = join([T("{who} votes: {thumb}", who="Ann", thumb=hold), Gesture(pod=T("▼ Next"))], " · ")
    assert say(line) == "Ann votes: Hold both buttons · ▼ Next"
    assert for_touch("en")(line) == "Ann votes: Hold My card"
