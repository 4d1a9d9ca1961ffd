"""Quiet sounds, each a few plucked notes worked out when first needed."""

import io
import wave
from typing import Literal

import numpy as np

Sound = Literal["step", "jump", "undo", "refuse", "collect", "stuck", "win"]

_RATE = 22050
# (semitones above middle C, seconds before it starts, seconds it rings)
_NOTES: dict[Sound, tuple[tuple[int, float, float], ...]] = {
    "step": ((7, 0, 0.06),),
    "jump": ((0, 0, 0.05), (12, 0.035, 0.1)),
    "undo": ((4, 0, 0.05), (0, 0.04, 0.08)),
    "refuse": ((-10, 0, 0.12),),
    "collect": ((16, 0, 0.15), (23, 0.07, 0.3)),
    "stuck": ((3, 0, 0.2), (-2, 0.14, 0.4)),
    "win": ((0, 0, 0.5), (4, 0.1, 0.5), (7, 0.2, 0.5), (12, 0.3, 0.9), (16, 0.45, 1.1)),
}


def synthesise(sound: Sound) -> bytes:
    """A WAV file: the one format that plays without extra libraries."""
    notes = _NOTES[sound]
    times = np.arange(int(_RATE * max(start + length for _, start, length in notes))) / _RATE
    samples = np.zeros_like(times)
    for semitones, start, length in notes:
        age = np.maximum(times - start, 0)
        phase = age * 2 * np.pi * 261.63 * 2 ** (semitones / 12)
        envelope = np.minimum(age / 0.004, 1) * np.exp(-6 * age / length)
        samples += (np.sin(phase) + 0.25 * np.sin(2 * phase)) * envelope * 0.2
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype("<i2").tobytes())
    return file.getvalue()
