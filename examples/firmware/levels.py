"""Runs every level of the domino bots on an emulated micro:bit, with `examples/levels.rs`."""

import struct
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from emulator import BOARDS, Machine, address_of

# In the order of the crate's `Level::LADDER` and `Rules::PRESETS`.
LEVELS = ("random", "easy", "casual", "medium", "hard", "veteran", "expert")
PRESETS = (
    *("duel", "partners", "block", "draw", "cuban"),
    *("spanish", "dominican", "puerto-rican", "havana", "jamaican", "brazilian"),
)
RULES = (*PRESETS, "most draws", "largest hands")
BUDGET = 500
SAVES_START = 0x3F000
GPIO_DIRECTION = 0x5000_0514
REPORT = struct.Struct("<II512s")
# QEMU is told to take 64 ns for an instruction, and the timer ticks every 62.5 ns.
ICOUNT_SHIFT = 6
NANOSECONDS_PER_TICK = 62.5


class Run(NamedTuple):
    peak_ram: int
    longest_slice: int
    """In instructions."""
    places: list[int]
    """The place of each move among the legal ones."""


def run(image: Path, level: str, rules: str, seed: int, *, stepped: bool) -> Run:
    """Play the first two hands of a match, with the same bot in every seat."""
    with tempfile.NamedTemporaryFile() as order:
        order.write(bytes([LEVELS.index(level), RULES.index(rules), seed, stepped]))
        order.flush()
        loader = f"loader,file={order.name},force-raw=on,addr={SAVES_START}"
        options = ("-icount", f"shift={ICOUNT_SHIFT},sleep=off", "-device", loader)
        with Machine(BOARDS["microbit"], image, *options) as machine:
            deadline = time.monotonic() + 120
            while not any(machine.memory(GPIO_DIRECTION, 4)):
                if time.monotonic() > deadline:
                    raise TimeoutError(f"{level} never finished its hands under {rules}")
                time.sleep(0.02)
            report = machine.memory(address_of(image, "^REPORT$"), REPORT.size)
            ticks, moves, places = REPORT.unpack(report)
            instructions = round(ticks * NANOSECONDS_PER_TICK / 2**ICOUNT_SHIFT)
            return Run(machine.peak_ram(), instructions, list(places[:moves]))
