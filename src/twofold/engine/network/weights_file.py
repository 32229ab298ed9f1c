"""Weights on disk (docs/learning.md gives the format), and the ones that ship in the package."""

import functools
import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from twofold.engine.network.archive import Format, open_archive, write_archive
from twofold.engine.network.network import Network
from twofold.engine.network.pages import zeros
from twofold.engine.network.shape import Shape
from twofold.home import cache_folder, replacing

WEIGHTS = Format("twofold-weights", 1, "a file of Twofold weights")
SHIPPED = Path(__file__).with_name("weights.npz")


def save_weights(path: Path, network: Network, origin: dict[str, int]) -> None:
    """`origin` says how they were made, for the curious; nothing reads it."""
    # 0, -1, 1, -2 become 0, 1, 2, 3. Nearly all the high bytes are then zero, and compress away.
    unsigned = ((network.weights << 1) ^ (network.weights >> 15)).view(np.uint16)
    planes = {"low": unsigned.astype(np.uint8), "high": (unsigned >> 8).astype(np.uint8)}
    header = {"shape": network.shape.to_object(), "origin": origin}
    write_archive(path, WEIGHTS, header, planes, compress=True)


def load_weights(path: Path) -> Network:
    with open_archive(path, WEIGHTS) as archive:
        shape = Shape.from_object(archive.header["shape"])
        unsigned = archive.array("high", np.uint8, (shape.size,)).astype(np.uint16) << 8
        unsigned |= archive.array("low", np.uint8, (shape.size,))
    negative = (unsigned & 1).view(np.int16)
    unsigned >>= 1
    weights = zeros((shape.size,), np.int16)
    np.bitwise_xor(unsigned.view(np.int16), -negative, out=weights)
    weights.flags.writeable = False  # As mapped weights are: both then run the same compiled code.
    return Network(shape, weights)


@functools.cache
def shipped_network() -> Network:
    """Unpacked once into the cache, and from then on mapped, which all processes share."""
    with open_archive(SHIPPED, WEIGHTS) as archive:
        shape = Shape.from_object(archive.header["shape"])
        name = hashlib.sha256(f"{shape}{archive.checksums}".encode()).hexdigest()[:16]
    unpacked = cache_folder() / "weights" / f"{name}.npy"
    with suppress(OSError, ValueError, EOFError):
        weights = np.asarray(np.load(unpacked, mmap_mode="r"))
        if weights.shape == (shape.size,) and weights.dtype == np.int16:
            return Network(shape, weights)
    network = load_weights(SHIPPED)
    with suppress(OSError):  # With no cache to write to, each start unpacks again.
        unpacked.parent.mkdir(parents=True, exist_ok=True)
        with replacing(unpacked) as file:
            np.save(file, network.weights)
    return network
