"""Encodes mono Ogg Vorbis with oggenc."""

import subprocess
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from art.common import Array
from art.sounds.dsp import RATE


def encode(signal: Array, quality: float) -> bytes:
    pcm = np.round(signal * 32767).astype("<i2").tobytes()
    # The stream's serial number is random unless given.
    options = ["--quiet", "--serial=1", f"--quality={quality}"]
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    try:
        return subprocess.check_output(["oggenc", *options, *raw, "-"], input=pcm)
    except FileNotFoundError:
        raise SystemExit("oggenc was not found: install vorbis-tools") from None


def encode_loop(signal: Array, quality: float) -> bytes:
    """Encode a loop so that it ends exactly where a packet does.

    The engine plays the last packet whole, padding and all, which would put a gap in the loop.
    Stretching the loop by a few hundred samples leaves no padding. The packet sizes depend on
    the signal, so this takes a few tries.
    """
    spectrum = np.fft.rfft(signal)
    length = len(signal)
    for attempt in range(64):
        stretched = np.fft.irfft(spectrum, length) * length / len(signal)
        stream = encode(_cut_at_rest(np.roll(stretched, attempt // 4 * RATE // 7)), quality)
        ends = _packet_ends(stream)
        if ends[-1] == length:
            return stream
        length = min(ends, key=lambda end: abs(end - len(signal)))
    raise RuntimeError("the loop would not end on a packet boundary")


def _cut_at_rest(signal: Array) -> Array:
    """Start near a slow zero crossing, so that the first play does not begin with a click."""
    head = signal[: RATE // 10]
    return np.roll(signal, -int(np.argmin(np.abs(head[1:]) + np.abs(head[:-1]))) - 1)


def _packets(stream: bytes) -> Iterator[bytes]:
    position, packet = 0, b""
    while position < len(stream):
        table = position + 27
        position = table + stream[table - 1]
        for size in stream[table:position]:
            packet += stream[position : position + size]
            position += size
            if size < 255:
                yield packet
                packet = b""


def _packet_ends(stream: bytes) -> list[int]:
    """The count of samples decoded after each audio packet."""
    identification, _comments, _setup, *audio = _packets(stream)
    sizes = (1 << (identification[28] & 15), 1 << (identification[28] >> 4))
    # libvorbis has two modes, short and long, named by a packet's second bit.
    blocks = [sizes[packet[0] >> 1 & 1] for packet in audio]
    return [int(end) for end in np.cumsum([(a + b) // 4 for a, b in pairwise(blocks)])]
