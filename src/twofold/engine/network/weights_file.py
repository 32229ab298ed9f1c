"""Weights on disk (docs/reference/learning.md gives the format), and those in the package."""

import functools
import hashlib
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from twofold.engine.archive import Archive, Format, open_archive, write_archive
from twofold.engine.memory import zeros
from twofold.engine.network.network import Network, Weights
from twofold.engine.network.objective import Objective
from twofold.engine.network.shape import Shape
from twofold.home import cache_folder, replacing
from twofold.rules.errors import TwofoldError

WEIGHTS = Format("twofold-weights", 2, "a file of Twofold weights")
SHIPPED = Path(__file__).with_name("weights.npz")
_PAGE_BYTES = 4096


def save_weights(path: Path, network: Network, recipe: dict[str, Any]) -> None:
    """`recipe` says how they were made. `twofold train --recipe FILE` reads it."""
    # 0, -1, 1, -2 become 0, 1, 2, 3. Nearly all the high bytes are then zero, and compress away.
    unsigned = ((network.weights << 1) ^ (network.weights >> 15)).view(np.uint16)
    planes = {"low": unsigned.astype(np.uint8), "high": (unsigned >> 8).astype(np.uint8)}
    header = {
        "shape": network.shape.to_object(),
        "objective": network.objective.to_object(),
        "recipe": recipe,
    }
    write_archive(path, WEIGHTS, header, planes, compress=True)


def load_weights(path: Path) -> Network:
    with open_archive(path, WEIGHTS) as archive:
        shape, objective = _description(archive)
        unsigned = archive.array("high", np.uint8, (shape.size,)).astype(np.uint16) << 8
        unsigned |= archive.array("low", np.uint8, (shape.size,))
    negative = (unsigned & 1).view(np.int16)
    unsigned >>= 1
    weights = zeros((shape.size,), np.int16)
    np.bitwise_xor(unsigned.view(np.int16), -negative, out=weights)
    weights.flags.writeable = False  # Like mapped weights, so that both share compiled code.
    return Network(shape, weights, objective)


def _description(archive: Archive) -> tuple[Shape, Objective]:
    """Version 1 has no objective: all its weights had the default one."""
    objective = Objective.from_object(archive.header.get("objective", {}))
    return Shape.from_object(archive.header["shape"]), objective


@functools.cache
def shipped_network(path: Path = SHIPPED) -> Network:
    """Unpacked once into the cache, and from then on mapped, so that all processes share it."""
    with open_archive(path, WEIGHTS) as archive:
        shape, objective = _description(archive)
        name = hashlib.sha256(f"{shape}{archive.checksums}".encode()).hexdigest()[:16]
    unpacked = cache_folder() / "weights" / f"{name}.bin"
    with suppress(OSError, ValueError):
        stored = np.asarray(np.memmap(unpacked, np.int16, "r", shape=(shape.size + 2,)))
        if stored[-2:].tobytes() == checksum(stored[:-2]):
            return Network(shape, stored[:-2], objective)
    network = load_weights(path)
    with suppress(OSError, TwofoldError):  # With no cache to write to, each start unpacks again.
        unpacked.parent.mkdir(parents=True, exist_ok=True)
        with replacing(unpacked) as file:
            # One large write would put them on huge pages, as `memory.zeros` avoids.
            for start in range(0, shape.size, _PAGE_BYTES):
                file.write(network.weights[start : start + _PAGE_BYTES].data)
            file.write(checksum(network.weights))
    return network


def checksum(weights: Weights) -> bytes:
    """A CRC of the sum of each page, which takes a tenth of the time of a CRC of every byte."""
    data = weights.view(np.uint8)
    whole = len(data) - len(data) % _PAGE_BYTES
    sums = data[:whole].view(np.uint64).reshape(-1, _PAGE_BYTES // 8).sum(axis=1)
    return zlib.crc32(data[whole:].data, zlib.crc32(sums.data)).to_bytes(4, "little")
