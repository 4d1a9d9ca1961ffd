"""Quiet sounds, worked out when first needed: one set of tunes, on each place's own instrument."""

import io
import wave
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from knightmaze.picture.places import Place

Sound = Literal["step", "jump", "undo", "refuse", "collect", "stuck", "win"]
Samples = NDArray[np.float64]

_RATE, _MIDDLE_C, _LOUDEST = 22050, 261.63, 0.55
# (semitones above the place's key, seconds before it starts, seconds it rings)
_TUNES: dict[str, tuple[tuple[int, float, float], ...]] = {
    "step": ((7, 0, 0.06),),
    "jump": ((0, 0, 0.05), (12, 0.035, 0.1)),
    "undo": ((4, 0, 0.05), (0, 0.04, 0.08)),
    "refuse": ((-10, 0, 0.12),),
    "collect": ((16, 0, 0.15), (23, 0.07, 0.3)),
    "stuck": ((3, 0, 0.2), (-2, 0.14, 0.4)),
    "win": ((0, 0, 0.5), (4, 0.1, 0.5), (7, 0.2, 0.5), (12, 0.3, 0.9), (16, 0.45, 1.1)),
}


class _Voice(NamedTuple):
    key: int = 0
    """In semitones above middle C."""
    overtones: tuple[tuple[float, float], ...] = ((2, 0.25),)
    """Each one's pitch and strength, as shares of the note's."""
    ring: float = 1
    bend: float = 0
    """How far below its pitch a note starts, as a share: a drop of water rises."""
    underfoot: tuple[float, float, float] = (0, 0, 0)
    """The noise of a move: its pitch in hertz, its seconds and its strength."""
    echo: float = 0
    """In seconds."""
    fanfare: tuple[int, ...] = (0, 4, 7, 12, 16)


_VOICES = {
    # A marimba on gravel.
    Place.GARDEN: _Voice(2, ((4, 0.2),), 1.1, 0, (2600, 0.07, 0.5), 0, (0, 4, 7, 9, 16)),
    # A horn, and a footfall between stone walls.
    Place.KEEP: _Voice(
        -7, ((2, 0.6), (3, 0.4), (4, 0.2)), 1.2, 0.04, (260, 0.06, 0.8), 0.11, (0, 7, 7, 12, 19)
    ),
    # A musical box, and leaves.
    Place.NIGHT: _Voice(
        4, ((3, 0.12), (5.4, 0.08)), 2.2, 0, (1100, 0.09, 0.2), 0.19, (0, 3, 7, 10, 14)
    ),
    # Glass, and a blade on ice.
    Place.GLACIER: _Voice(
        12, ((2.76, 0.3), (5.4, 0.12)), 1.8, 0, (5200, 0.3, 0.25), 0.08, (0, 2, 7, 11, 14)
    ),
    # Drops, and a splash.
    Place.POND: _Voice(5, (), 1.3, 0.45, (900, 0.12, 0.25), 0, (0, 2, 5, 9, 12)),
    # A harpsichord, and wood on wood.
    Place.HALL: _Voice(-3, ((2, 0.4), (3, 0.3), (5, 0.15)), 0.9, 0, (650, 0.03, 1.3), 0.14),
    # A felted piano, and a pencil.
    Place.STUDY: _Voice(-5, ((2, 0.15),), 1.2, 0, (3800, 0.1, 0.45), 0, (0, 4, 7, 11, 12)),
}


def sound_in(place: Place | None, sound: Sound) -> str:
    """The name by which a speaker is asked for it."""
    return f"{place}/{sound}" if place else sound


def synthesise(name: str) -> bytes:
    """A WAV file: the one format that plays without extra libraries."""
    place, _, sound = name.rpartition("/")
    samples = _samples(sound, _VOICES[Place(place)] if place else _Voice())
    samples *= min(1, _LOUDEST / abs(samples).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("<i2").tobytes())
    return file.getvalue()


def _samples(sound: str, voice: _Voice) -> Samples:
    notes = _TUNES[sound]
    if sound == "win":
        notes = tuple((pitch, *note[1:]) for pitch, note in zip(voice.fanfare, notes, strict=True))
    hertz, seconds, strength = voice.underfoot
    whole = max(seconds, *(start + length * voice.ring for _, start, length in notes))
    times = np.arange(int(_RATE * (whole + 2 * voice.echo))) / _RATE
    samples = np.zeros_like(times)
    for pitch, start, length in notes:
        samples += _note(voice, pitch, np.maximum(times - start, 0), length * voice.ring)
    if strength and sound in ("step", "jump"):
        samples = samples * 0.7 + _noise(times, hertz) * _envelope(times, seconds) * strength * 0.2
    if delay := int(voice.echo * _RATE):
        for repeat in (1, 2):
            samples[delay * repeat :] += samples[: -delay * repeat] * 0.22**repeat
    return samples


def _note(voice: _Voice, pitch: int, age: Samples, length: float) -> Samples:
    bent = age - voice.bend * 0.025 * (1 - np.exp(-age / 0.025))
    phase = bent * 2 * np.pi * _MIDDLE_C * 2 ** ((voice.key + pitch) / 12)
    note = np.sin(phase) * _envelope(age, length)
    for ratio, strength in voice.overtones:
        if _MIDDLE_C * 2 ** ((voice.key + pitch) / 12) * ratio < _RATE / 2:
            note += strength * np.sin(ratio * phase) * _envelope(age, length / ratio**0.4)
    return np.asarray(note * 0.2)


def _envelope(age: Samples, length: float) -> Samples:
    return np.asarray(np.minimum(age / 0.004, 1) * np.exp(-6 * age / length))


def _noise(times: Samples, hertz: float) -> Samples:
    """About an octave wide. The same every time."""
    # White noise rings a short pip. numpy's fft and random would add a tenth to the site's size.
    cycles = np.arange(-2, 2, hertz / _RATE)
    pip, chance = np.cos(2 * np.pi * cycles) * np.exp(-((cycles / 0.92) ** 2)), Random(0)
    white = [chance.random() - 0.5 for _ in range(len(times) + len(pip) - 1)]
    noise = np.convolve(white, pip, "valid")
    return np.asarray(noise / noise.std() / 2)
