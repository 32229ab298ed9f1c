"""With NUMBA_DISABLE_JIT=1 the engine is plain Python, and gives the same answers."""

import os
import subprocess
import sys

PROGRAM = """
import sys
from twofold import Board
from twofold.engine import Engine, Limit

small = Board.parse("2,0,0/8,4,4/16,32,8")
crowded = Board.parse("16384,8192,4096,2048/128,256,512,1024/8,16,2,0/2,4,2,0")
engine, called = Engine(), set()
for board in (small, crowded):
    engine.analyse(board, Limit(depth=1), line=False)
sys.setprofile(lambda frame, *_: called.add(frame.f_code.co_name))
print(engine.analyse(small, Limit(depth=3)))
print(engine.analyse(small, Limit(nodes=400), goal=64))
print(engine.analyse(crowded, Limit(nodes=200), line=False))
print(engine.play(small, 1, Limit(depth=2), max_moves=3))
print(*sorted(called & {"search_by_depth", "search_selectively", "soonest_win", "back_up"}))
"""


def run(disable_jit):
    environment = os.environ | {"NUMBA_DISABLE_JIT": disable_jit}
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", PROGRAM]
    return subprocess.check_output(command, env=environment, text=True).splitlines()


def test_a_debugger_sees_each_step_of_the_search_that_is_compiled():
    *answers, steps = run("1")
    *compiled_answers, compiled_steps = run("0")
    assert (len(answers), answers) == (4, compiled_answers)
    assert (steps, compiled_steps) == ("back_up search_by_depth search_selectively soonest_win", "")
