import copy
import ctypes
import ctypes.util
import dataclasses
import json
import pickle
import platform
import signal
import subprocess
import sys
import threading
import typing
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import datasets
import numpy as np
import pandas as pd
import pytest
import twentyfour as tf
from twentyfour import _core, _options

ENDLESS = {"cards": list(range(101, 111)), "target": 10**40 + 1, "engine": "pair-reduction"}


def cli(arguments):
    done = subprocess.run(["twentyfour", *arguments.split(), "--format", "json"], capture_output=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_function_says_what_the_command_line_says():
    found = tf.solve([1, 2, 3, 4], 10, notation="unicode", parens="full", limit=5)
    [row] = cli("1 2 3 4 -t 10 --notation unicode --parens full --limit 5")
    assert (found.count, [str(each) for each in found]) == (row["count"], row["solutions"])
    assert tf.hints([3, 3, 8, 8]) == cli("hint 3 3 8 8 --level 4")[0]["hints"]
    moves = cli("hint 2 4 8 --moves --steps whole")[0]["moves"]
    common = {"cards": [2, 4, 8], "target": 24, "bound": None}
    assert [vars(move) for move in tf.moves([2, 4, 8], steps="whole")] == [move | common for move in moves]
    assert vars(tf.rate([3, 3, 8, 8])).items() <= cli("rate 3 3 8 8")[0].items()
    [row] = cli("census --cards 1..9 --size 3 -t 1..5")
    assert vars(tf.census(cards=range(1, 10), size=3, targets=(1, 5))) == {**row, "bound": None}
    assert tf.generate(5, prompt="default", trace=True, difficulty=(3, 4.5)) == cli(
        "generate --count 5 --prompt default --trace --difficulty 3..4.5"
    )
    assert tf.generate(100, seed=7) == cli("generate --count 100 --seed 7")
    assert tf.generate(20, size=(3, 4), shuffle_cards=True, explain=True, unsolvable=0.25, target=10, threads=1) == cli(
        "generate --count 20 --size 3..4 --shuffle-cards --explain --unsolvable 0.25 -t 10"
    )
    made = tf.targets([1, 1, 1, 1], range(1, 7))
    assert (list(made.reached), made.missing, made.reached[4].value) == ([1, 2, 3, 4], [5, 6], 4)


@pytest.mark.skipif(sys.platform == "win32", reason="libm")
def test_the_rounding_mode_changes_nothing():
    def results():
        # A score at the end of its range, and a share that comes to half a puzzle, show a change in the last bit.
        made = (
            tf.generate(1, difficulty="6.65..6.65"),
            tf.generate(5, unsolvable="30%"),
            tf.generate(5, unsolvable="0.1"),
        )
        return tf.rate([3, 3, 8, 8]), tf.census(targets=(1, 30)), made

    libm = ctypes.CDLL(ctypes.util.find_library("m"))
    usual = results()
    assert usual[0].difficulty == 6.65
    shift = 22 if platform.machine() in ("aarch64", "arm64") else 10
    for mode in (1 << shift, 2 << shift, 3 << shift):  # Downwards, upwards and towards zero.
        assert libm.fesetround(mode) == 0
        try:
            changed = results()
            assert libm.fegetround() == mode
        finally:
            libm.fesetround(0)
        assert changed == usual


def test_threads_change_nothing():
    assert tf.solve(range(1, 9), 100, limit=5, threads=2) == tf.solve(range(1, 9), 100, limit=5, threads=1)


def test_no_solution_is_an_ordinary_result():
    found = tf.solve([1, 1, 1, 1])
    assert (bool(found), found.complete, found.simplest, found.reached) == (False, True, None, None)
    assert tf.rate([1, 1, 1, 1]) is None
    assert not tf.closest([1, 1, 1, 1]) and tf.closest([4, 6])


def test_giving_up_is_never_no_solution():
    found = tf.solve(**ENDLESS, timeout=0)
    assert (found.complete, found.stopped) == (False, "out of time")
    with pytest.raises(tf.GaveUp):
        bool(found)
    with pytest.raises(tf.GaveUp, match="out of time"):
        tf.solve_one(**ENDLESS, timeout=0)
    with pytest.raises(tf.GaveUp):
        tf.generate(timeout=0)


@pytest.mark.parametrize(
    "cards",
    [
        (1, 12, 2, 1),
        "A Q 2 A",
        "[1, 12, 2, 1]",
        ["a", " Q", "2", "2/2"],
        iter([1, 12, 2, 1]),
        np.array([1, 12, 2, 1], dtype=np.uint8),
        np.array([1, 12, 2, 1], dtype=np.float32),
        np.array(["A", "Q", "2", "A"]),
        pd.Series([1, 12, 2, 1]),
        [np.int64(1), Fraction(12), Decimal("2.0"), np.array(1)],
    ],
)
def test_ways_to_give_a_hand(cards):
    assert tf.solve(cards, np.int32(24)) == tf.solve([1, 12, 2, 1])


@pytest.mark.parametrize("options", [{}, {"steps": "integer", "notation": "unicode"}, {"join": True}])
@pytest.mark.parametrize("hand", [[3, 3, 8, 8], [1, 1, 1], [0, 2, 12], [2**63 - 1, 1, 4]])
def test_plain_integers_give_what_any_other_numbers_do(hand, options):
    def results(cards, target):
        check = tf.check("3 * 8", cards, target, **options)
        return check, [ask(cards, target, **options) for ask in (tf.solve, tf.solve_one, tf.closest, tf.moves)]

    assert results(hand, 24) == results(str(hand), 24) == results([Fraction(card) for card in hand], Fraction(24))


def test_the_ends_of_a_machine_integer():
    for card in (-(2**63) - 1, -(2**63), 1 - 2**63, 2**63 - 1, 2**63):
        found = tf.solve([card, 1], card + 1)
        assert (found.cards, found.target, found.simplest.value) == ([card, 1], card + 1, card + 1)


def test_options_that_are_remembered_are_not_mixed_up():
    assert [len(tf.solve([1, 2, 3, 4], limit=limit).expressions) for limit in (1, 2, 1)] == [1, 2, 1]
    with pytest.raises(ValueError, match="limit"):
        tf.solve([1, 2, 3, 4], limit=True)
    required = [3]
    assert tf.solve_one([3, 8, 4, 6], any_cards=True, require=required, max_cards=2).cards == [3, 8]
    required[0] = 4
    assert tf.solve_one([3, 8, 4, 6], any_cards=True, require=required, max_cards=2).cards == [4, 6]


def test_results_are_whole_dataclasses_whose_expressions_outlive_them():
    found = tf.solve([1, 2, 3, 4])
    assert list(vars(found)) == [field.name for field in dataclasses.fields(found)]
    assert (found.reached, found.stopped, found.counted, found.bound) == (24, None, False, None)
    assert dataclasses.replace(found) == found
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.count = 0
    last, expected = found.expressions[-1], cli("1 2 3 4")[0]["solutions"][-1]
    del found
    assert (str(last), last.value, str(last), str(copy.copy(last))) == (expected, 24, expected, expected)


def test_generate_says_what_holds_it_up(capsys):
    with pytest.raises(tf.GaveUp):
        tf.generate(cards=(1, 1000), ops="+", threads=1, timeout=6)
    assert "hardly any hand can make the target under these rules (targets). 99." in capsys.readouterr().err
    with pytest.warns(UserWarning, match=r"not every hand needs a fraction \(needs_fraction\)"):
        tf.generate(99, needs_fraction=True)


def test_numbers_are_exact():
    found = tf.solve([Fraction(-3, 4), "1 1/2", 0.1], "-0.05")
    assert found.cards == [Fraction(-3, 4), Fraction(3, 2), Fraction(1, 10)]
    assert (found.simplest.value, type(tf.solve_one([4, 6]).value)) == (Fraction(-1, 20), Fraction)
    for big in (2**63, 2**70, 10**500):
        one = tf.solve_one([big, big + 4, 6])
        assert sorted(one.cards) == [6, big, big + 4] and tf.check(one, one.cards)
        assert tf.solve_one([big, 3], 3 * big + 1) is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: tf.solve([]), "no cards"),
        (lambda: tf.solve(range(11)), "the most is 10"),
        (lambda: tf.solve([1, "B"]), '"B" is not a card'),
        (lambda: tf.solve(["3 8"]), "more than one card"),
        (lambda: tf.solve([1, None]), "None is not a card"),
        (lambda: tf.solve([True, 24]), "True is not a card"),
        (lambda: tf.solve([[3, 8]]), "is not a card"),
        (lambda: tf.solve([1 / 3, 8]), "not exact"),
        (lambda: tf.solve([float("nan"), 8]), "nan"),
        (lambda: tf.solve(3388), "not a hand"),
        (lambda: tf.solve([3, 8], None), "not a target"),
        (lambda: tf.solve([3, 8], distinct="some"), "distinct"),
        (lambda: tf.solve([3, 8], limt=1), "no option"),
        (lambda: tf.check([3, 8], "3 * 8"), "answer comes first"),
        (lambda: tf.targets([3, 8], [1, 5]), "range"),
        (lambda: tf.generate(exclude="test.csv"), "hands themselves"),
        (lambda: tf.generate(exclude=["1158"]), "one card"),
        (lambda: tf.generate(split="test", test_share=0), "no hand is in test"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_positions_count_characters():
    text = "答案\ud800：8 × 3 + 9"
    judged = tf.check(text, [8, 3, 3])
    assert (judged.verdict, text[judged.position :][: judged.length]) == ("wrong_cards", "9")


def test_results_pickle_and_show_themselves():
    found = tf.solve([3, 3, 8, 8])
    assert "8 / (3 - 8 / 3)" in repr(found)
    assert found.simplest._repr_latex_() == r"$8 \div \left(3 - 8 \div 3\right)$"
    assert found.simplest.latex in found._repr_latex_()
    assert len({found.simplest, tf.check("8 ÷ (3 − 8 ÷ 3)", [3, 3, 8, 8], notation="unicode").canonical}) == 1
    puzzle = tf.generate(1)[0]
    for result in (
        found,
        tf.check("4*6", [4, 6]),
        tf.moves([4, 6]),
        tf.rate([4, 6]),
        tf.targets([4, 6]),
        tf.census(),
        puzzle,
    ):
        assert pickle.loads(pickle.dumps(result)) == result == copy.deepcopy(result)
    assert pickle.loads(pickle.dumps(puzzle)).simplest.value == 24
    assert isinstance(pickle.loads(pickle.dumps(tf.GaveUp("out of time"))), tf.GaveUp)


def test_datasets():
    puzzles = tf.generate(40, unsolvable=0.5, explain=True, game="krypto")
    assert datasets.Dataset.from_list(puzzles).to_list() == json.loads(json.dumps(puzzles)) == puzzles
    assert pd.DataFrame(puzzles)["cards"].tolist() == [each.cards for each in puzzles]
    first = tf.generate(30)
    for excluded in (
        first[:10],
        np.array([each.cards[::-1] for each in first[:10]]),
        datasets.Dataset.from_list(first[:10]),
    ):
        assert tf.generate(20, exclude=excluded) == first[10:]
    with pytest.warns(UserWarning, match="only 1362"):
        assert len(tf.generate(2000)) == 1362


@pytest.mark.parametrize(
    ("command", "typed", "others"),
    [
        ("solve", _options.SolveOptions, {"first", "closest", "simplest", "explain", "threads", "target_last"}),
        ("check", _options.CheckOptions, {"target_last"}),
        ("rate", _options.HandOptions, {"target_last"}),
        ("census", _options.DeckOptions, {"target", "threads"}),
        ("generate", _options.GenerateOptions, {"count", "target", "threads", "exclude", "target_last"}),
    ],
)
def test_the_types_know_every_option(command, typed, others):
    assert {name.replace("-", "_") for name in _core.option_names(command)} ^ set(
        typing.get_type_hints(typed)
    ) == others
    assert {"py.typed", "_core.pyi"} <= {path.name for path in Path(tf.__file__).parent.iterdir()}


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize(
    "call", [lambda: tf.solve(**ENDLESS, timeout=60), lambda: tf.census(size=9, target=10**9 + 7, timeout=60)]
)
def test_another_thread_runs_and_its_interrupt_is_obeyed(call):
    finished = []
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts with it ignored.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        finished.append(call())
    assert not finished


@pytest.mark.parametrize(
    "work",
    [
        f"tf.solve(**{ENDLESS})",
        "tf.solve(range(1, 10), 100, threads=2)",
        "tf.solve([3, 3, 8, 8])",
        "tf.rewards.compute_score('', 'no solution', {'numbers': [0.5, 1.5] * 9, 'target': 1.0, 'more': '{}'})",
    ],
)
def test_python_exits_while_a_daemon_thread_works(work):
    program = f"""
import threading, time, twentyfour as tf
def forever():
    while True:
        {work}
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
keeps_the_exit_going = Slow()
threading.Thread(target=forever, daemon=True).start()
time.sleep(0.1)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_judgement_says_how_near_and_where():
    judged = tf.check("9 - 5 = 4; 10 + 4 = 14; 14 / 4 = 7/2", [4, 5, 9, 10])
    assert (judged.answer_value, judged.bad_step) == (Fraction(7, 2), 1)
    assert tf.check("?", [4, 6]).answer_value is None
    assert tf.check("*".join(["9" * 99] * 60), [4, 6]).verdict == "wrong_cards"


def test_house_rules():
    assert tf.solve([8, 1, 1, 5], 10, in_order=True).count == 1 and not tf.solve([1, 1, 5, 8], 10, in_order=True)
    found = tf.solve_one([0, 0, 0, 0], ops="+!")
    assert (found.value, found.steps[-1]) == (24, "4! = 24") and tf.check(found, [0, 0, 0, 0], ops="+!")
    assert tf.solve([3, 8, 4, 6], any_cards=True, require=np.array([4]), max_cards=2).simplest.cards == [4, 6]
    assert tf.generate(1, ops="+-*/^", join=True)[0].grade is None
    after = {move.move: move.remaining for move in tf.moves([1, 1, 4], join=True)}
    assert after["1 + 1 = 2"] == [2, 4]
    assert not any(move.solvable for move in tf.moves(pickle.loads(pickle.dumps(after["1 + 1 = 2"])), join=True))
    assert [move.move for move in tf.moves([2, 4], join=True) if move.solvable] == ["2 joined to 4 = 24"]
    with pytest.raises(ValueError, match="a grade"):
        tf.rate([2, 4], join=True)


def test_the_simplest_alone_and_any_solution_for_each_target():
    assert str(tf.solve_simplest([1, 2, 3, 4])) == "1 * 2 * 3 * 4"
    assert tf.solve_simplest([1, 1, 1, 1]) is None
    with pytest.raises(tf.GaveUp):
        tf.solve_simplest(range(1, 10), 100, timeout=0)
    wide = tf.targets([3, 8], (1, 10**12), first=True)
    assert {target: str(way) for target, way in wide.reached.items()} == {5: "8 - 3", 11: "3 + 8", 24: "3 * 8"}
    assert wide.missing is None
    assert tf.targets([3, 8], (4, 6), first=True).missing == [4, 6]


def test_the_puzzlers_rules_and_decks():
    assert str(tf.solve_one([4, 4], 9, repeating=True)) == "4 / .4~"
    assert str(tf.solve_one([1, 5], 4, unary_minus=True, in_order=True)) == "-1 + 5"
    assert not tf.solve([2, 3, 4], 20, max_parens=0)
    assert tf.check("K + Q + 2 + 2", ["K", "Q", 2, 2], faces=10)
    assert tf.solve("K 4 J 1", any_cards=True, require="Q", faces=10).cards == [10, 4, 10, 1]
    run = [{"cards": "K Q 4", "target": 24, "response": "<answer>K+Q+4</answer>"}]
    assert tf.rewards.Scorer(faces=10).summary(run).verdicts["correct"] == 1
    assert tf.census(faces=10).solvable == 566
    assert tf.census(deck={1: 1, 2: 2}, size=2).hands == tf.census(deck=[1, 2, 2], size=2).hands == 2
    assert tf.census(deck="1,2", size=2, copies="any").hands == 3
    assert tf.census(game="countdown", large=4).solvable == 43710
    after = next(move for move in tf.moves([1, 6], "1/6", join=True, repeating=True) if "point before 1" in move.move)
    assert after.solvable and any(move.solvable for move in tf.moves(after.remaining, "1/6", join=True, repeating=True))
