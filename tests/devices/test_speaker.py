import io
import os
import wave
from array import array
from importlib import resources
from itertools import pairwise

import pygame
import pytest
from companion.cues import synthesise

from companion import registry
from companion.devices.sound_cards import audio_device
from companion.devices.speaker import Speaker
from companion.scenes.cues import Note, Score
from companion.settings.cue_files import CUES, cue_files
from tests.conftest import long
from tests.devices.pi import build, cards, tvs

PI_3, PI_4, PI_5 = ("Headphones", "vc4hdmi"), ("Headphones", "vc4hdmi0", "vc4hdmi1"), ("vc4hdmi0", "vc4hdmi1")
GAME_SCORES = [pair for scores in registry.parts("sounds").values() for pair in scores.items()]
SCORES = synthesise.CUES | dict(GAME_SCORES)


@pytest.fixture(autouse=True)
def sound_card(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()


@pytest.mark.parametrize("cue", [cue if cue in CUES else long(cue) for cue in sorted({*cue_files(), *SCORES})])
def test_a_shipped_cue_is_what_the_script_makes(cue):
    with cue_files()[cue].open("rb") as file, wave.open(file) as sound:
        assert sound.getframerate() == synthesise.RATE
        shipped = array("h", sound.readframes(sound.getnframes()))
    made = synthesise.samples(SCORES[cue])
    assert max(abs(first - second) for first, second in zip(shipped, made, strict=True)) <= 1
    assert shipped[0] == shipped[-1] == 0


def test_a_game_has_short_cues_of_its_own_and_no_stray_file():
    assert len(SCORES) == len(CUES) + len(GAME_SCORES)
    assert all(score.seconds <= 2 for _, score in GAME_SCORES)
    for game, scores in registry.parts("sounds").items():
        assert {file.name for file in (resources.files(game) / "cues").iterdir()} == {f"{cue}.wav" for cue in scores}


def test_every_cue_that_a_story_lists_exists():
    assert {cue for story in registry.parts("story").values() for cue in story.cues.values()} <= set(SCORES)


def test_a_held_note_slides_through_its_bend():
    note = Note(0, ((1, 1, 0.01),), 69, held=1, bend=(0, 0, 12, 12))
    made, quarter = synthesise.samples(Score(1, 1, (note,))), synthesise.RATE // 4
    waves = [sum(a < 0 <= b for a, b in pairwise(part)) for part in (made[:quarter], made[-quarter:])]
    assert waves == pytest.approx([440 / 4, 880 / 4], abs=2)


@pytest.mark.parametrize("cue", SCORES)
def test_a_cue_reaches_the_mixer(cue):
    with Speaker() as speaker:
        assert speaker.working
        speaker.play(cue)
        playing = pygame.mixer.Channel(0).get_sound()
        assert playing.get_length() == pytest.approx(SCORES[cue].seconds, abs=0.01)
    assert pygame.mixer.get_init() is None


def test_no_sound_card_is_no_error_and_a_late_one_is_found(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    with Speaker() as speaker:
        speaker.play("turn")
        assert not speaker.working
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
        speaker.play("turn")
        assert speaker.working


def test_the_voice_speaks_over_a_softened_cue_at_its_own_rate():
    with wave.open(clip := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 16_000 * 60))
    with Speaker() as speaker:
        speaker.play("verdict")
        cue = pygame.mixer.Channel(0).get_sound()
        assert speaker.say(clip.getvalue()) == pytest.approx(60_000, abs=10)
        assert (cue.get_volume(), pygame.mixer.Channel(7).get_busy()) == (0.25, True)
        speaker.hush()
        assert (cue.get_volume(), pygame.mixer.Channel(7).get_busy()) == (1, False)
        assert speaker.say(b"RIFF, but no sound") == 0
    assert speaker.say(clip.getvalue()) == 0


def test_an_unknown_cue_is_refused():
    with pytest.raises(ValueError, match="fanfare"):
        Speaker().play("fanfare")


@pytest.mark.parametrize(
    ("names", "ports", "setting", "device"),
    [
        (PI_4, [0], "", "sysdefault:CARD=vc4hdmi0"),
        (PI_4, [1], "", "sysdefault:CARD=vc4hdmi1"),
        (PI_5, [1], "", "sysdefault:CARD=vc4hdmi1"),
        (PI_5, [0, 1], "", "sysdefault:CARD=vc4hdmi0"),
        (PI_3, [0], "", "sysdefault:CARD=vc4hdmi"),
        (PI_4, [], "", "default"),
        (["Headphones"], [0], "", "default"),
        (PI_4, [0], "plughw:0", "plughw:0"),
    ],
)
def test_the_sound_goes_to_the_tv_unless_the_settings_say_otherwise(tmp_path, names, ports, setting, device):
    assert audio_device(setting, build(tmp_path, cards(*names) | tvs(*ports))) == device


def test_the_sound_follows_a_tv_that_comes_on_late_or_changes_port(tmp_path, monkeypatch):
    opened, init = [], pygame.mixer.init
    monkeypatch.setenv("AUDIODEV", "")
    monkeypatch.setattr(pygame.mixer, "init", lambda *how: (opened.append(os.environ["AUDIODEV"]), init(*how)))
    build(tmp_path, cards(*PI_4) | tvs())
    with Speaker(lambda: audio_device("", tmp_path)) as speaker:
        for ports in ([], [], [1], [1], [0]):
            build(tmp_path, tvs(*ports))
            speaker.play("turn")
            assert pygame.mixer.get_busy()
    assert opened == ["default", "sysdefault:CARD=vc4hdmi1", "sysdefault:CARD=vc4hdmi0"]
