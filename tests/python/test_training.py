"""A set is generated, trained on and evaluated, with no option repeated."""

import json
import pickle
import warnings

import datasets
import pandas as pd
import pytest
import twentyfour as tf
from twentyfour import rewards

TRUTH = {"numbers": [4, 6], "target": 24}
RIGHT, WRONG, BOXED = "<answer>4 * 6</answer>", "<answer>4 + 6</answer>", r"\boxed{4 * 6}"


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"any_cards": True},
        {"game": "countdown", "require": [100, 3], "size": 4},
        {"ops": "+-*/^r!", "size": 3, "notation": "unicode"},
        {"join": True, "in_order": True, "cards": (1, 9)},
        {"repeating": True, "unary_minus": True, "size": 3, "cards": (1, 9), "notation": "latex"},
    ],
    ids=str,
)
def test_every_reward_gives_a_demonstration_full_marks(rules):
    rows = datasets.Dataset.from_list(tf.generate(20, prompt="default", trace=True, unsolvable=0.1, **rules))
    columns = rows.to_dict()
    assert rewards.trl_reward(completions=columns["demonstration"], **columns) == [1] * 20
    assert rewards.summary(rows.to_pandas(), answer_column="demonstration").accuracy == 1
    for row in rows:
        text = row["demonstration"]
        assert text.startswith("\n".join(row["trace"])) and text.endswith("</answer>")
        assert rewards.compute_score("", f"User: {row['prompt']}\nAssistant: {text}", row) == 1
        assert rewards.verifiers_reward(text, info=json.dumps(row)) == 1
        assert rewards.process_results(row, [text]) == {"exact_match": 1}
        assert rewards.score_answer(text[text.index("<answer>") :], {"metadata": row}) == 1


def test_a_rows_rules_hold_unless_the_scorer_has_its_own():
    row = {"cards": [4, 6], "target": 24, "game": "classic", "rules": tf.generate(1, ops="+-")[0].rules}
    assert row["rules"] == "ops=+-" and tf.generate(1)[0].rules is None
    options = [{}, {"game": "classic"}, {"join": True}, {"ops": "+-*/"}]
    assert [rewards.Scorer(**each).verifiers_reward(RIGHT, **row) for each in options] == [0, 0, 0, 1]
    mixed = pd.DataFrame([row, {**row, "rules": None}, {**row, "rules": "Use all cards"}]).assign(response=RIGHT)
    report = rewards.summary(mixed)
    assert (report.puzzles, report.grades) == (2, {"unsolvable": {"illegal_operation": 1}, "easy": {"correct": 2}})
    assert (
        rewards.verifiers_reward("<answer>K + 4</answer>", cards="K 4", target=14, game="classic", rules="faces=10")
        == 1
    )
    with pytest.raises(ValueError, match="any-card"):
        rewards.verifiers_reward(RIGHT, **{**row, "rules": "join any-card"})


def test_a_named_column_that_is_not_there_raises():
    for column in ("numz", "info.numz"):
        with pytest.raises(ValueError, match=f'no "{column}".*"info.numbers"'):
            rewards.Scorer(cards_column=column).trl_reward(completions=[RIGHT], info=[TRUTH])
    with pytest.raises(ValueError, match='"goal"'):
        rewards.Scorer(target_column="goal").trl_reward(completions=[RIGHT], info=[TRUTH])
    scorer = rewards.Scorer(cards_column="info.numbers")
    assert scorer.trl_reward(completions=[RIGHT] * 3, info=[TRUTH, None, {"sum": 7}]) == [1, None, None]


@pytest.mark.parametrize(
    ("options", "batch", "advice"),
    [
        ({}, {"completions": [RIGHT], "digits": [[4, 6]]}, "cards_column"),
        ({"cards_column": "info.numbers"}, {"completions": [RIGHT], "info": [None]}, "cards_column"),
        ({}, {"completions": [BOXED, "Let me see"], "info": [TRUTH] * 2}, 'answer_tag="boxed"'),
        ({"answer_tag": "boxed"}, {"completions": [RIGHT], "info": [TRUTH]}, 'answer_tag="answer"'),
    ],
)
def test_a_batch_that_can_earn_nothing_warns_once(options, batch, advice):
    scorer = rewards.Scorer(**options)
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        assert scorer.trl_reward(completions=[RIGHT, BOXED, RIGHT], info=[TRUTH, TRUTH, None]).count(1) == 1
        assert not warned
        assert not any(scorer.trl_reward(**batch) + scorer.trl_reward(**batch))
    assert [advice in str(each.message) for each in warned] == [True]


def test_a_box_warns_in_verl_too():
    with pytest.warns(UserWarning, match="boxed"):
        assert rewards.Scorer().compute_score("", BOXED, TRUTH) == 0


def test_a_scorer_does_not_use_up_an_iterator():
    scorer = rewards.Scorer(any_cards=True, require=iter([1]))
    assert pickle.loads(pickle.dumps(scorer))(RIGHT, [1, 4, 6]) == 0
    assert scorer.process_results({"nums": [1, 4, 6], "target": 24}, [RIGHT]) == {"exact_match": 0}


def test_verls_batch_manager():
    batch = {"data_sources": ["countdown"] * 2, "ground_truths": [TRUTH] * 2, "extra_infos": [None] * 2}
    assert rewards.compute_score(solution_strs=[RIGHT, WRONG], **batch) == [1, 0]
    assert rewards.compute_score(solution_strs=[RIGHT, WRONG], format_score=0.1, **batch) == [1, 0.1]


def test_reasoning_gyms_metadata_as_json():
    for about in (TRUTH, {"source_dataset": "puzzle24", "numbers": [4, 6]}):
        assert [rewards.score_answer(each, {"metadata": json.dumps(about)}) for each in ("4*6", "4+6")] == [1, 0]


def test_a_summary_for_each_group():
    hard = {"numbers": [3, 3, 8, 8], "target": 24}
    rows = [
        {**hard, "model": "b", "run": {"step": 20}, "response": [WRONG, "<answer>8/(3-8/3)</answer>"]},
        {**TRUTH, "model": "a", "run": {"step": 3}, "response": [RIGHT, RIGHT]},
        {**TRUTH, "model": "b", "response": [WRONG, WRONG]},
    ]

    def groups(by):
        report = rewards.summary(rows, by=by, k=[1, 2])
        assert (report.accuracy, report.puzzles) == (0.5, 2) and pickle.loads(pickle.dumps(report)) == report
        return [(value, each.accuracy, each.pass_at[2]) for value, each in report.groups.items()]

    assert groups(None) == []
    assert groups("grade") == [("easy", 0.5, 5 / 6), ("fiendish", 0.5, 1)]
    assert groups("size") == [(2, 0.5, 5 / 6), (4, 0.5, 1)]
    assert groups("model") == [("b", 0.25, 0.5), ("a", 1, 1)]
    assert groups("run.step") == [(3, 1, 1), (20, 0.5, 1), (None, 0, 0)]
    assert [value for value, *_ in groups("numbers")] == [(3, 3, 8, 8), (4, 6)]
    assert rewards.summary(rows, by="model").groups["a"] == rewards.summary(rows[1:2])
    with pytest.raises(ValueError, match='no row has a field "modle"'):
        groups("modle")


def test_moves_are_rows():
    moves = tf.moves([3, 3, 8, 8]) + tf.moves([4, 6], 10)
    rows = datasets.Dataset.from_list(moves)
    assert [row for row in rows if row["solvable"]] == [
        {"cards": "3 3 8 8", "target": 24, "move": "8 / 3 = 8/3", "remaining": "8/3 3 8", "solvable": True},
        {"cards": "4 6", "target": 10, "move": "4 + 6 = 10", "remaining": "10", "solvable": True},
    ]
    assert [tf.moves(row["remaining"]) for row in rows] == [tf.moves(move.remaining) for move in moves]
    assert list(tf.moves([1, 2], join=True, ops="+!")[0])[-2:] == ["position", "bound"]


def test_reasoning_gyms_unary_minus_is_not_forced_on_our_rows():
    row = {"cards": [1, 5, 5], "target": 24, "game": "classic", "rules": "ops=+*"}
    assert rewards.score_answer("-1+5*5", {"metadata": row}) == 0
    assert rewards.score_answer("no solution", {"metadata": row}) == 1
    assert rewards.score_answer("5*5-1", {"metadata": {**row, "rules": "max-parens=0"}}) == 1
    assert rewards.score_answer("-1+5*5", {"metadata": {"numbers": [1, 5, 5], "target": 24}}) == 1


def test_dates_are_groups_of_their_own():
    rows = {"cards": [[4, 6]] * 2, "target": 24, "response": "<answer>4*6</answer>"}
    run = pd.DataFrame({**rows, "when": pd.to_datetime(["2024-01-01", "2024-01-02"])})
    assert len(rewards.summary(run, by="when").groups) == 2


def test_a_misspelt_path_raises_beside_another_tasks_rows():
    batch = {"completions": ["<answer>4*6</answer>"] * 2, "meta": [{"nums": [4, 6]}, None], "target": [24, None]}
    assert rewards.Scorer(cards_column="meta.nums").trl_reward(**batch) == [1, None]
    with pytest.raises(ValueError, match="numz"):
        rewards.Scorer(cards_column="meta.numz").trl_reward(**batch)
