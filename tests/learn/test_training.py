import json
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tests.engine.network import plain_network as plain
from twofold import Board
from twofold.bots.builtin import load_builtin
from twofold.cli.main import main
from twofold.engine import packed
from twofold.engine.jit import inline
from twofold.engine.network.objective import Objective
from twofold.engine.network.shape import Shape, View
from twofold.engine.network.weights_file import load_weights
from twofold.learn import checkpoint
from twofold.learn.checkpoint import load_checkpoint
from twofold.learn.learner import learn_backwards, new_learner, reshaped, update_for
from twofold.learn.recipe import Phase, Recipe
from twofold.learn.recipes import RECIPES, read_recipe
from twofold.learn.run_files import RunFiles
from twofold.learn.survival import Survival, survival
from twofold.learn.training import Training
from twofold.rules.size import STANDARD
from twofold.solve.book_probe import joined
from twofold.solve.shipped_books import book_for, champions_books

TINY = Shape((View(1, 9, 2, False, ("0123", "4567", "0145", "1256", "569a")),))
SAMPLE = Path(__file__).with_name("samples") / "version-1.checkpoint"


def trained(moves):
    training = Training.from_nothing(Recipe((Phase(moves, TINY),), seed=1))
    training.play_round(1)
    return training


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tiny.json").write_text(json.dumps(TINY.to_object()))
    return lambda out, moves, *more: [
        *("train", "--shape", "tiny.json", "--jobs", "1", "--out", out, "--moves", str(moves)),
        *more,
    ]


@pytest.fixture
def train(command):
    return lambda *arguments: main(command(*arguments))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_training_makes_a_far_better_bot(train, jobs):
    assert train("w", 1_000_000, "--jobs", jobs) == 0
    assert train("untrained", 1) == 0
    means = {
        name: np.mean([bot.play_game(seed, STANDARD).score for seed in range(30)])
        for name in ("w", "untrained")
        for bot in [load_builtin(f"fast:weights={name}")]
    }
    assert means["untrained"] < 5_000
    assert means["w"] > 12_000
    assert ElementTree.parse("w.svg").find("{*}polyline") is not None


def test_one_seed_gives_the_same_bytes_even_across_a_resume(train):
    train("whole", 500_000, "--seed", "3")
    train("halves", 250_000, "--seed", "3")
    train("halves", 500_000, "--resume")
    train("other", 500_000, "--seed", "4")
    assert Path("whole").read_bytes() == Path("halves").read_bytes()
    assert not np.array_equal(*(load_weights(Path(name)).weights for name in ("whole", "other")))


def test_restarts_change_what_is_learned_and_repeat(train):
    for name, restarts in (("none", "0"), ("some", "20"), ("again", "20")):
        assert train(name, 20_000, "--restarts", restarts) == 0
        assert load_checkpoint(Path(f"{name}.checkpoint")).moves == 20_000
    assert Path("none").read_bytes() != Path("some").read_bytes() == Path("again").read_bytes()


@pytest.mark.parametrize("name", ["w", "w.checkpoint", "w.svg", "w.csv"])
def test_an_existing_file_is_kept_unless_asked(train, capsys, name):
    Path(name).write_text("mine")
    assert train("w", 1000) == 2
    assert "--overwrite" in capsys.readouterr().err
    assert Path(name).read_text() == "mine"
    assert train("w", 1000, "--overwrite") == 0
    assert Path(name).read_bytes() != b"mine"


def test_a_resume_that_cannot_be_honoured_is_refused(train, capsys):
    assert train("w", 1000, "--resume") == 2
    train("w", 1000, "--seed", "1")
    assert train("w", 2000, "--resume", "--seed", "2") == 2
    assert train("w", 500, "--resume") == 2
    Path("w.checkpoint").write_bytes(Path("w.checkpoint").read_bytes()[:-100])
    assert train("w", 2000, "--resume") == 2
    messages = capsys.readouterr().err
    assert all(cause in messages for cause in ("no w.check", "seed 1", "already", "is damaged"))


def test_ctrl_c_keeps_a_checkpoint(command):
    arguments = [sys.executable, "-m", "twofold", *command("w", 10**12)]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as process:
        assert any("mean score" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stderr.read()
    assert process.returncode == 130
    assert load_checkpoint(Path("w.checkpoint")).moves >= 1_000_000


def test_dying_in_mid_write_leaves_the_last_checkpoint_whole(train, monkeypatch):
    train("w", 1000)
    training = load_checkpoint(Path("w.checkpoint"))
    training.moves = 2000
    monkeypatch.setattr(np.lib.format, "write_array", lambda *_, **__: sys.exit())
    with pytest.raises(SystemExit):
        checkpoint.save_checkpoint(Path("w.checkpoint"), training)
    assert load_checkpoint(Path("w.checkpoint")).moves == 1000


def test_a_version_1_checkpoint_opens():
    training = load_checkpoint(SAMPLE)
    assert (training.recipe.seed, training.moves, len(training.curve)) == (5, 1000, 1)
    assert np.count_nonzero(training.learner.weights) > 10


@pytest.mark.parametrize("version", [1, 2])
def test_a_checkpoint_of_each_version_is_resumed(version, tmp_path):
    old = load_checkpoint(SAMPLE.with_name(f"version-{version}.checkpoint"))
    assert np.count_nonzero(old.learner.weights) > 10
    with np.load(SAMPLE.with_name(f"version-{version}.checkpoint")) as stored:
        columns = [stored["weights"], stored["errors"][::2], stored["errors"][1::2]]
    assert np.array_equal(old.learner.rows.T, columns)
    old.recipe = old.recipe.lasting(old.moves + 500)
    assert not old.is_finished
    checkpoint.save_checkpoint(tmp_path / "new", old)
    assert load_checkpoint(tmp_path / "new").recipe == old.recipe


def test_weights_carry_the_recipe_that_makes_them_again(train):
    train("w", 3000, "--seed", "2")
    train("w", 5000, "--resume", "--step", "0.5", "--restarts", "9")
    assert read_recipe("w") == Recipe((Phase(3000, TINY), Phase(5000, TINY, 0.5, 9)), seed=2)
    assert main(["train", "--recipe", "w", "--out", "again", "--jobs", "1"]) == 0
    assert Path("again").read_bytes() == Path("w").read_bytes()


def test_a_recipe_in_a_file_sets_the_objective(train):
    objective = {"formation": "block", "hazard": 0.1}
    Path("r.json").write_text(json.dumps({"phases": [{"until": 1e5}], "objective": objective}))
    assert train("block", 50_000, "--recipe", "r.json") == train("usual", 50_000) == 0
    block, usual = load_weights(Path("block")), load_weights(Path("usual"))
    assert (block.objective.hazard, usual.objective.hazard) == (0.1, 0)
    assert not np.array_equal(block.weights, usual.weights)
    assert train("usual", 60_000, "--resume", "--recipe", "r.json") == 2


def test_a_books_risk_is_learned_for_its_board_and_for_the_one_before():
    recipe = Recipe((Phase(10, TINY),), objective=Objective(tables=True), steered_moves=0)
    board = Board.parse("16384,8192,4096,8/2048,1024,512,8/0,0,2,4/0,0,0,2")
    move, chance = max(book_for(board, ["block-512"]).values(board).items(), key=lambda p: p[1])
    rare = Board.parse("16384,8192,4096,128/2048,1024,512,2/2,2,2,64/0,0,0,256")
    path = [packed.pack(rare), packed.pack(board.slide(move).board)]
    after = packed.pack(Board.empty())

    def risks(books):
        learner, indexes = new_learner(recipe, TINY), np.empty((2, TINY.lookups), np.uint32)
        critic = survival(recipe, recipe.phases[0], learner.rows, 0)._replace(books=books)
        update, rules = update_for(recipe, TINY, 1.0), packed.rules_for(STANDARD, True)
        for _ in range(100):  # Each time, the game is lost at the next move.
            learn_backwards(rules, critic, learner, update, np.array(path), after, True, indexes)
        return [inline(Survival.estimate)(critic, afterstate) for afterstate in path]

    assert risks(champions_books()) == pytest.approx([1 - chance] * 2, abs=0.01)
    assert min(risks(joined([]))) > 0.9


def test_training_charges_for_a_move_that_breaks_the_block():
    objective = Objective(horizon=10**6, tables=True)
    recipe = Recipe((Phase(10, TINY),), objective=objective, steered_moves=0)
    critic = survival(recipe, recipe.phases[0], new_learner(recipe, TINY).rows, 0)

    def target(one, other):
        boards = (
            packed.pack(Board.parse(f"{row}/4,2,0,0/0,0,0,0/0,0,0,0")) for row in (one, other)
        )
        return inline(Survival.target)(critic, *boards, np.float32(0))

    ordered, shifted = "4096,2048,1024,0", "2,4096,2048,1024"
    assert target(ordered, shifted) == pytest.approx(0.2, abs=1e-4)
    assert target(ordered, ordered) == target(shifted, shifted) == 0


@pytest.mark.parametrize(
    "text", ["[]", "{}", '{"phases": []}', '{"phases": [{"until": 5}], "speed": 1}', "{"]
)
def test_a_bad_recipe_is_refused(train, capsys, text):
    Path("r.json").write_text(text)
    assert train("w", 10, "--recipe", "r.json") == 2
    assert "r.json is not a recipe" in capsys.readouterr().err


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_comes_back_from_json(name):
    assert Recipe.from_object(json.loads(json.dumps(RECIPES[name].to_object()))) == RECIPES[name]


def test_a_second_run_for_one_file_is_refused(train, capsys):
    with RunFiles(Path("w")).locked():
        assert train("w", 1000) == 2
    assert "another run is training w" in capsys.readouterr().err
    assert train("w", 1000) == 0


def test_a_grown_network_keeps_its_weights():
    learner = trained(5000).learner
    before = learner.weights.copy()
    grown = reshaped(learner, TINY, Shape((View(6, 5, 8, True, ("01",)), *TINY.views)))
    assert np.array_equal(grown.weights, np.concatenate([np.zeros(81), before]))


def test_an_update_changes_just_the_weights_that_its_board_reads():
    training = trained(1)
    changed = set(np.flatnonzero(training.learner.weights))
    tiles = [(cell, tile) for cell in range(16) for tile in (2, 4, 8)]
    boards = {Board.empty().place(*one) for one in tiles}
    boards |= {b.place(*one) for b in boards for one in tiles if not b.cells[one[0]]}
    assert any(set(plain.indexes(TINY, board)) == changed for board in boards)


def test_pools_hold_boards_of_their_stage():
    pools = trained(250_000).starts[0]
    assert pools.entered[1] > 10
    for stage in np.flatnonzero(pools.entered):
        for board in pools.pools[stage, : min(pools.entered[stage], 20)]:
            past_its_start = sum(packed.unpack(board).cells) - stage * 1024
            assert past_its_start - 128 in (0, 2)
