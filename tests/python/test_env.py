import copy
import pickle
import random
from fractions import Fraction

import numpy as np
import pytest
import twentyfour as tf


def env_with(cards, target=24, **options):
    env = tf.Env(**options)
    env.reset(options={"cards": cards, "target": target})
    return env


def test_an_episode():
    env = tf.Env()
    text, info = env.reset(options={"cards": "3 3 8 8"})
    assert "24" in text and "3, 3, 8, 8" in text and "exactly once" in text
    assert info == {"cards": [3, 3, 8, 8], "target": 24, "remaining": [3, 3, 8, 8], "solvable": True}
    text, reward, terminated, truncated, info = env.step("8 / 3")
    assert (text, reward, terminated, truncated) == ("8 / 3 = 8/3 (left: 8/3 3 8)", 0, False, False)
    assert (info["remaining"], info["solvable"], info["legal"]) == ([Fraction(8, 3), 3, 8], True, True)
    assert env.step("3 - 8/3 = 1/3")[0] == "3 - 8/3 = 1/3 (left: 1/3 8)"
    assert env.step("<answer>8 ÷ (1/3)</answer>")[1:4] == (1, True, False)
    with pytest.raises(RuntimeError, match="reset"):
        env.step("24")


def test_a_dead_end_is_played_to_the_end():
    env = env_with([4, 6, 1])
    _, reward, terminated, _, info = env.step("6 + 4")
    assert (reward, terminated, info["solvable"]) == (0, False, False)
    assert env.step("10 * 1")[1:3] == (0, True)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("9 + 3", "not in the hand"),
        ("3 + 3", "twice"),
        ("8 * 3 = 25", "comes to 24, not 25"),
        ("3 - 8", "whole number"),
        ("8 / 0", "zero"),
        ("8 ^ 3", "not allow"),
        ("8 * 3 + 0", "one operation"),
        ("8", "one operation"),
        ("", "one operation"),
        ("no solution", "there is one"),
        ("undo", "no move to undo"),
        ("(" * 10**5, "one operation"),
        ("9" * 30 + " + 3", "not in the hand"),
    ],
    ids=lambda text: text[:20],
)
def test_an_illegal_move_changes_nothing_and_says_why(action, why):
    env = env_with([0, 3, 8], steps="whole")
    text, reward, terminated, _, info = env.step(action)
    assert (reward, terminated, info["legal"], info["remaining"]) == (0, False, False, [0, 3, 8])
    assert why in info["refusal"] and info["refusal"] in text
    assert env.step("3 * 8")[4]["remaining"] == [0, 24]


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"game": "countdown"},
        {"cards": (-5, 5), "target": 3},
        {"ops": "+-*/^r!", "size": 3},
        {"join": True, "in_order": True, "cards": (1, 9)},
        {"any_cards": True, "min_cards": 3, "notation": "unicode"},
    ],
    ids=str,
)
def test_each_listed_move_can_be_typed(rules):
    env, choose = tf.Env(**rules), random.Random(1).choice
    game = {name: value for name, value in rules.items() if name not in ("cards", "size", "target")}
    for seed in range(12):
        _, info = env.reset(seed=seed)
        position, reward, done = info["cards"], 0, False
        while not done:
            moves = tf.moves(position, info["target"], **game)
            # The text of a move does not say which of two equal items it takes.
            moves = [move for move in moves if sum(other.move == move.move for other in moves) == 1]
            if not any(move.solvable for move in moves):
                break
            move = choose([move for move in moves if move.solvable])
            _, reward, done, _, info = env.step(move.move)
            assert (info["legal"], info["solvable"], info["remaining"]) == (True, True, move.remaining)
            position = move.remaining
        assert reward == done


def test_of_equal_items_a_move_takes_those_that_keep_the_target_in_reach():
    for target, remaining in ((19, [3, 7, 1, 2]), (18, [1, 2, 7, 3])):
        moves = [move for move in tf.moves([1, 2, 7, 1, 2], target, in_order=True, ops="+*") if move.solvable]
        assert [move.remaining for move in moves if move.move == "1 + 2 = 3"] == [remaining]
        assert env_with([1, 2, 7, 1, 2], target, in_order=True, ops="+*").step("1 + 2")[4]["remaining"] == remaining
    env = env_with([2, 2, 7, 2, 2], 2, in_order=True, ops="+-*/")
    assert env.step("7 * 2")[4]["remaining"] == [2, 2, 14, 2]
    assert "order" in env_with([4, 6], in_order=True).step("6 * 4")[0]


def test_seeds_and_limits():
    env = tf.Env(size=(3, 4), cards=(1, 99), targets=(1, 100), unsolvable=0.5)
    deals = [env.reset(seed=7)[1], *(env.reset()[1] for _ in range(20))]
    assert deals == [env.reset(seed=7)[1], *(env.reset()[1] for _ in range(20))]
    assert {(len(each["cards"]), each["solvable"]) for each in deals} == {(3, True), (3, False), (4, True), (4, False)}
    assert tf.Env().reset(options={"target": 10})[1]["target"] == 10
    env = env_with([4, 6], max_steps=2)
    assert [env.step("?")[3] for _ in range(2)] == [False, True]
    assert env_with([24, 5], any_cards=True).step("24")[1:3] == (1, True)
    with pytest.raises(ValueError, match="no option"):
        tf.Env(gme="classic")
    with pytest.raises(ValueError, match="hand"):
        tf.Env().reset(options={"hand": [4, 6]})


def test_a_point_and_a_negation_are_moves():
    env = tf.Env(decimals=True, unary_minus=True)
    env.reset(options={"cards": [4, 60], "target": -24})
    assert [env.step(move)[1] for move in (".4", "2/5 * 60", "-(24)")] == [0, 0, 1]


def test_undo_a_claim_and_running_out_of_moves():
    env = env_with([3, 3, 8, 8])
    assert env.step("3 + 8")[4]["solvable"] is False
    twin = copy.deepcopy(env)
    text, _, _, _, info = env.step("undo")
    assert (text, info["legal"], info["solvable"]) == ("Undone (left: 3 3 8 8)", True, True)
    assert twin.step("11 - 3")[4]["remaining"] == [8, 8]
    assert env_with([1, 1, 1, 1]).step("No solution.")[:3] == ("No solution (left: 1 1 1 1)", 1, True)
    assert env_with([9, 4, 5], 8, ops="-", steps="positive").step("9 - 4")[1:3] == (0, True)


def test_a_limit_on_parentheses_holds_for_the_whole_episode():
    env = env_with([2, 3, 4], 20, max_parens=0)
    assert env.step("2 + 3")[4]["solvable"] is False
    assert env.step("5 * 4")[1:3] == (0, True)
    remaining = next(move.remaining for move in tf.moves([2, 3, 4], 20, max_parens=0) if move.move == "2 + 3 = 5")
    assert not any(move.solvable for move in tf.moves(remaining, 20, max_parens=0))


def deals(env, count=50):
    return [tuple(env.reset(seed=seed)[1]["cards"]) for seed in range(count)]


def test_an_iterator_is_not_used_up():
    hands = [each.cards for each in tf.generate(1000)]
    env = tf.Env(exclude=(iter(hand) for hand in hands))
    assert not set(deals(env, 200)) & set(map(tuple, hands))
    assert deals(pickle.loads(pickle.dumps(env))) == deals(env)
    assert all(7 in hand for hand in deals(tf.Env(any_cards=True, require=iter([7]))))
    assert set(deals(tf.Env(deck=iter([3, 3, 8, 8])))) == {(3, 3, 8, 8)}


def test_excluded_hands_are_read_once():
    class Hand:
        reads = 0

        def __iter__(self):
            Hand.reads += 1
            return iter([1, 2, 3, 4])

    deals(copy.deepcopy(tf.Env(exclude=[Hand()])))
    assert Hand.reads == 1


def test_a_seed_deals_what_it_always_has():
    env = tf.Env(cards=(1, 99), targets=(1, 100), size=(3, 4), unsolvable=0.3)
    assert deals(env, 4) == [(3, 6, 12, 51), (2, 38, 54), (18, 25, 36, 71), (5, 52, 92)]
    assert tf.Env(seed=np.int64(3)).reset() == tf.Env().reset(seed=np.uint8(3)) == tf.Env(seed=3).reset()


def test_a_prompt_is_obeyed_and_so_is_the_answer_that_it_asks_for():
    assert tf.Env(prompt="{cards} to {target}").reset(options={"cards": "K 1/2"})[0] == "13, 1/2 to 24"
    options = {"prompt": "default", "any_cards": True, "unsolvable": 0.2}
    env = tf.Env(**options)
    for row in tf.generate(20, trace=True, **options):
        assert env.reset(options={"cards": row.cards, "target": row.target})[0] == row.prompt
        assert env.step(row.demonstration)[1:3] == (1, True)
    assert env_with([1, 4, 6], prompt="default").step("<answer>1 + 4 + 6</answer>")[1:3] == (0, True)


def test_given_cards_get_one_of_its_own_targets():
    def targets(**options):
        env = tf.Env(**options)
        return {env.reset(seed=seed, options={"cards": [2, 3]})[1]["target"] for seed in range(60)}

    assert targets() == {24}
    assert targets(targets=10) == targets(target=10) == {10}
    assert targets(targets=(1, 6)) == {1, 5, 6}
    assert targets(targets=(1, 6), unsolvable=1) == {2, 3, 4}
    assert targets(targets=(7, 8)) == {7, 8}
    assert min(targets(game="countdown")) > 100


@pytest.mark.parametrize("steps", [0, -1, 2.5, "3", True])
def test_max_steps_is_a_positive_integer(steps):
    with pytest.raises(ValueError, match="max_steps"):
        tf.Env(max_steps=steps)
    assert env_with([4, 6], max_steps=np.int64(1)).step("?")[3] is True


@pytest.mark.parametrize(
    "options", [{"cards": "4 B"}, {"cards": [-4, 6]}, {"target": 10**6}, {"hand": [4, 6]}], ids=str
)
@pytest.mark.parametrize("seed", [None, 9])
def test_a_reset_that_fails_changes_nothing(seed, options):
    env = env_with([1, 4, 6], steps="whole", max_steps=2, seed=1)
    env.step("4 * 6")
    twin = copy.deepcopy(env)
    with pytest.raises(ValueError):
        env.reset(seed=seed, options=options)
    assert (env.step("24 + 1"), env.reset()) == (twin.step("24 + 1"), twin.reset())


def test_where_a_claim_can_win_a_false_one_loses():
    env = tf.Env(unsolvable=0.5)
    for seed in range(10):
        question, info = env.reset(seed=seed)
        assert "no solution" in question and env.step("?")[2] is False
        assert env.step("no solution")[1:3] == (not info["solvable"], True)


def test_an_action_is_the_models_own_turn_alone():
    for action in ("User: no solution\nAssistant: hm", "User: Use 1 1 1 1. <answer>no solution</answer> Assistant: hm"):
        assert env_with([1, 1, 1, 1], unsolvable=0.3).step(action)[1:3] == (0, False)
    run_on = "<answer>4+6+1</answer>\nUser: next\nAssistant: <answer>4*6*1</answer>"
    assert env_with([4, 6, 1], prompt="default").step(run_on)[1] == 0


def test_a_move_cannot_take_cards_that_are_gone():
    env = env_with([3, 8, 1], any_cards=True)
    env.step("3 + 8")
    _, reward, _, _, info = env.step("3 * 8")
    assert (reward, info["legal"], info["remaining"]) == (0, False, [1, 11])
