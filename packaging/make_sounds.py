"""Makes the sounds from sine waves and seeded noise: python packaging/make_sounds.py"""

import wave
from pathlib import Path

import numpy as np

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
chance = np.random.default_rng(1)


def ring(partials, seconds):
    """Decaying sines, each given as (hertz, loudness, seconds to fall to a third)."""
    t = np.arange(int(seconds * RATE)) / RATE
    tone = sum(gain * np.sin(2 * np.pi * f * t) * np.exp(-t / life) for f, gain, life in partials)
    return tone * np.minimum(1, t / 0.0008) * np.minimum(1, (seconds - t) / 0.02)


def clack(pitch=1.0, table=0.6):
    """Bone on bone, over the thud of the table."""
    modes = [(1900, 0.7, 0.010), (3100, 0.5, 0.007), (4700, 0.25, 0.004), (950, 0.4, 0.014)]
    tone = ring([(f * pitch, gain, life) for f, gain, life in modes] + [(170, table, 0.03)], 0.16)
    return tone + chance.normal(0, 0.25, tone.size) * np.exp(-np.arange(tone.size) / 45)


def bar(semitones, seconds=0.6):
    """A wooden bar, so many semitones above the C over middle C."""
    f = 523.25 * 2 ** (semitones / 12)
    return ring([(f, 1, seconds / 4), (4 * f, 0.22, seconds / 14), (f / 2, 0.12, 0.1)], seconds)


def mix(*parts):
    """Each part is (seconds from the start, samples)."""
    whole = np.zeros(max(int(start * RATE) + part.size for start, part in parts))
    for start, part in parts:
        whole[int(start * RATE) :][: part.size] += part
    return whole


def tune(notes, gap, seconds=0.6):
    return mix(*((gap * index, bar(note, seconds)) for index, note in enumerate(notes)))


def rattle(starts):
    return mix(
        *((at, clack(chance.uniform(0.7, 1.3), 0.15) * chance.uniform(0.3, 1)) for at in starts)
    )


def knock():
    return ring([(140, 1, 0.035), (310, 0.6, 0.02), (620, 0.3, 0.01)], 0.18)


def main():
    sounds = {
        "place": (clack(), 0.8),
        "lift": (clack(1.3, 0), 0.2),
        "draw": (mix((0, clack(0.8, 0.1)), (0.09, clack(1.1, 0.2) * 0.6)), 0.45),
        "shuffle": (rattle(chance.uniform(0, 0.7, 46)), 0.5),
        "deal": (rattle(np.arange(0.25, 0.9, 0.07)), 0.45),
        "pass": (mix((0, knock()), (0.16, knock())), 0.7),
        "refuse": (tune([-14, -17], 0.08, 0.25), 0.35),
        "score": (tune([7, 12], 0.09), 0.45),
        "correct": (tune([4, 9], 0.08, 0.45), 0.4),
        "domino": (tune([0, 4, 7, 12], 0.08), 0.5),
        "blocked": (tune([-5, -5, -8], 0.13), 0.45),
        "win": (tune([0, 4, 7, 12, 7, 12, 16], 0.11, 1.0), 0.55),
        "lose": (tune([4, 0, -3, -5], 0.17, 0.9), 0.4),
        "round_lost": (tune([2, -3], 0.16, 0.7), 0.36),
        "bonus": (tune([7, 12, 16, 19], 0.06, 0.7), 0.5),
        "peg": (mix((0, clack(0.55, 0.2) * 0.5), (0.2, clack(0.45, 0.5))), 0.4),
    }
    for name, (samples, peak) in sounds.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / abs(samples).max() * peak * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
