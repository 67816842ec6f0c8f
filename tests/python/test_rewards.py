import itertools
import json
import pickle
import random
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import twentyfour as tf
from twentyfour import rewards

TRUTH = {"numbers": [3, 3, 8, 8], "target": 24}
RIGHT = "<think>8 * 3 uses too few.</think>\n<answer> 8 / (3 - 8 / 3) </answer>"
WRONG = "<answer>8 * 3 + 8 - 3</answer>"


def chat(text):
    return [{"role": "assistant", "content": text}]


@pytest.mark.parametrize(
    "truth",
    [
        TRUTH,
        json.dumps(TRUTH),
        {"numbers": np.array([3, 3, 8, 8]), "target": np.int64(24)},
        {"nums": "3 3 8 8", "target": "24"},
    ],
)
def test_verl(truth):
    def by_keyword(text, **more):
        return rewards.compute_score(
            data_source="countdown", solution_str=text, ground_truth=truth, extra_info={"index": 0}, **more
        )

    assert [by_keyword(text) for text in (RIGHT, WRONG, "")] == [1, 0, 0]
    assert by_keyword(WRONG, format_score=0.1, reward_router_address="", reward_model_tokenizer=None) == 0.1
    assert by_keyword(RIGHT + "\nUser: Thanks\nAssistant: You are welcome") == 1
    assert pickle.loads(pickle.dumps(rewards.compute_score))("countdown", RIGHT, truth, None) == 1
    with pytest.raises(ValueError, match="no option"):
        by_keyword(RIGHT, format_scor=0.1)


@pytest.mark.parametrize(
    "prompt",
    [
        "User: Make 1 of [1, 2, 3]. Reply like <answer> (1 + 2) / 3 </answer>.\nAssistant: <think>",
        "<|im_start|>user\nMake 1. <answer> (1 + 2) / 3 </answer>.<|im_end|>\n<|im_start|>assistant\n<think>",
        "<|start_header_id|>user<|end_header_id|><answer>(1 + 2) / 3</answer><|start_header_id|>assistant",
    ],
)
@pytest.mark.parametrize("source", [{}, {"data_source": "countdown"}])
def test_tinyzero_passes_the_prompt(prompt, source):
    def score(response):
        truth = {"target": 1, "numbers": np.array([1, 2, 3])}
        return rewards.compute_score(solution_str=prompt + response, ground_truth=truth, format_score=0.1, **source)

    assert score("I give up.</think><|endoftext|>") == 0
    assert score("</think><answer>1 + 2 + 3</answer>") == 0.1
    assert score("</think><answer>3 / (1 + 2)</answer><|endoftext|>") == 1


def test_trl():
    parts = chat([{"type": "text", "text": RIGHT}])
    tool_use = [*chat(WRONG), {"role": "tool", "content": RIGHT}]
    completions = [RIGHT, chat(RIGHT), parts, tool_use, chat(None)]
    scores = rewards.trl_reward(
        prompts=[RIGHT] * 5,
        completions=completions,
        completion_ids=[[1]] * 5,
        nums=[[3, 3, 8, 8]] * 5,
        target=[24] * 5,
        trainer_state=object(),
        log_extra=print,
        log_metric=print,
    )
    assert (scores, rewards.trl_reward.__name__) == ([1, 1, 1, 0, 0], "trl_reward")


def test_trl_leaves_out_the_rows_of_other_tasks():
    columns = {"nums": [[3, 3, 8, 8], None, []], "target": [24, 7, 0], "input": [None, "What is 3 + 4?", None]}
    assert rewards.trl_reward(completions=[RIGHT] * 3, **columns) == [1, None, None]
    with pytest.raises(ValueError, match="target"):
        rewards.trl_reward(completions=[RIGHT], nums=[[3, 3, 8, 8]])


def test_a_scorer_keeps_to_its_own_target():
    ten = rewards.Scorer(target=10)
    assert [ten("<answer>4 + 6</answer>", [4, 6], *target) for target in ([], [24], [0])] == [1, 0, 0]
    assert ten.verdict("<answer>4 + 6</answer>", [4, 6]) == "correct"
    assert ten.verifiers_reward("<answer>4 * 6</answer>", nums=[4, 6], goal=24) == 1


def test_scores():
    texts = [RIGHT, WRONG, "<answer>8 * 3</answer>", "<answer>no solution</answer>", "<answer>?</answer>", "?"]

    def scores(**options):
        scorer = pickle.loads(pickle.dumps(rewards.Scorer(**options)))
        by_verl = [rewards.compute_score("", text, TRUTH, **options) for text in texts]
        assert [scorer(text, [3, 3, 8, 8]) for text in texts] == by_verl
        return by_verl

    assert scores(format_score=0.1) == [1, 0.1, 0.1, 0, 0, 0]
    assert scores(scores={"correct": 2, "wrong_value": 0.25, "unreadable": -1}) == [2, 0.25, 0, 0, -1, -1]
    assert scores(scores={"solution_exists": -1, "unreadable": 0.1, "untagged": 0}) == [1, 0, 0, -1, 0.1, 0]
    with pytest.raises(ValueError, match="'wrong' is not one of"):
        rewards.Scorer(scores={"wrong": 0.5})


def test_a_run_without_the_tag_is_no_silent_zero():
    bare, still_open = "8 / (3 - 8 / 3)", RIGHT.removesuffix("</answer>")
    with pytest.raises(ValueError, match="answer_tag=None"):
        rewards.summary([{**TRUTH, "response": [bare, None]}])
    with pytest.raises(ValueError, match="open_tag=True"):
        rewards.summary([{**TRUTH, "response": [bare, still_open]}])
    assert rewards.summary([{**TRUTH, "response": bare}], answer_tag=None).accuracy == 1
    assert rewards.Scorer(open_tag=True).summary([{**TRUTH, "response": still_open}]).accuracy == 1

    for score in (
        lambda scorer, text: scorer(text, [3, 3, 8, 8]),
        lambda scorer, text: scorer.compute_score("", text, TRUTH),
    ):
        only_open, mixed = rewards.Scorer(), rewards.Scorer()
        with pytest.warns(UserWarning, match="open_tag=True") as warned:
            assert [score(only_open, text) for text in (bare, still_open, still_open)] == [0, 0, 0]
            assert [score(mixed, text) for text in (RIGHT, still_open)] == [1, 0]
        assert len(warned) == 1


def test_an_id_keeps_prompts_apart():
    rows = [
        {**TRUTH, "meta": {"id": name}, "response": text}
        for name, text in zip("aabb", [RIGHT] * 2 + [WRONG] * 2, strict=True)
    ]
    assert rewards.summary(rows, k=2).pass_at == {2: 5 / 6}
    assert rewards.summary(rows, k=2, id_column="meta.id").pass_at == {2: 0.5}
    with pytest.raises(ValueError, match="another puzzle"):
        rewards.summary([*rows, {**rows[0], "target": 10}], id_column="meta.id")
    with pytest.raises(ValueError, match='no field "name"'):
        rewards.summary(rows, id_column="name")


def test_the_usual_truth_is_read_as_any_other():
    for text, target in itertools.product((RIGHT, WRONG, f"User: {RIGHT} Assistant:", chat(RIGHT)), (24, 29)):
        truth = {**TRUTH, "target": target}
        assert rewards.compute_score("", text, truth) == rewards.compute_score("", text, {**truth, "id": 1})


def test_a_row_is_judged_by_its_game():
    puzzles = tf.generate(3, game="countdown") + tf.generate(3, unsolvable=1)
    columns = {name: [each[name] for each in puzzles] for name in puzzles[0]}
    answers = [f"<answer>{each.simplest or 'no solution'}</answer>" for each in puzzles]
    assert rewards.trl_reward(completions=answers, **columns) == [1] * 6
    row = {"cards": [4, 6, 9], "target": 24, "game": "countdown"}
    assert rewards.verifiers_reward("<answer>4 * 6</answer>", **row) == 1
    assert rewards.Scorer(game="classic").verifiers_reward("<answer>4 * 6</answer>", **row) == 0


@pytest.mark.parametrize("row", [{"info": TRUTH}, {"answer": json.dumps(TRUTH)}, TRUTH])
def test_verifiers(row):
    given = {"prompt": chat(WRONG), "answer": "", "state": {}, "info": {}, "task": None, "parser": object(), **row}
    assert rewards.verifiers_reward(completion=[SimpleNamespace(role="assistant", content=RIGHT)], **given) == 1
    assert rewards.verifiers_reward(completion=[], **given) == 0


def test_a_target_beside_what_holds_the_hand_wins_over_the_scorers():
    scorer = rewards.Scorer(target=24)
    assert scorer.verifiers_reward("<answer>4 + 6</answer>", info={"numbers": [4, 6]}, target=10) == 1
    assert scorer.verifiers_reward("<answer>4 * 6</answer>", nums=[4, 6], info={"target": 10}) == 0
    assert scorer.verifiers_reward("<answer>4 * 6</answer>", info={"numbers": [4, 6]}, target="4 * 6") == 1


def test_a_response_that_runs_on_keeps_its_answer():
    assert rewards.compute_score("countdown", f"For example 3 + 8 = 11. {RIGHT} Assistant: bye", TRUTH) == 1


def test_lm_evaluation_harness():
    assert rewards.process_results(TRUTH, [RIGHT]) == {"exact_match": 1}
    assert rewards.process_results(TRUTH, [[RIGHT, WRONG]]) == {"exact_match": 0.5}
    assert rewards.process_results(TRUTH, [RIGHT.removesuffix("</answer>")]) == {"exact_match": 1}


def test_reasoning_gym():
    countdown = {"question": "", "answer": "-3 + 9*5", "metadata": {"numbers": [9, 5, 3], "target": 42}}
    assert [rewards.score_answer(each, countdown) for each in ("-3 + 9*5", "9*5 + 3", "", None)] == [1, 0, 0, 0]
    assert [rewards.score_answer(each, countdown) for each in ("9*5-3</answer> + 1", "1 + <answer>9*5-3")] == [0, 0]
    puzzle24 = {"answer": "", "metadata": {"source_dataset": "puzzle24", "numbers": [1, 1, 7, 7]}}
    assert [rewards.score_answer(each, puzzle24) for each in ("7*7/(1+1)", "no solution")] == [0, 1]


@pytest.mark.parametrize(
    "truth",
    [
        None,
        "24",
        {"target": 24},
        {"numbers": [3, 8]},
        {"numbers": [], "target": 24},
        {"numbers": [True, 24], "target": 24},
        {**TRUTH, "game": "countdown"},
    ],
)
@pytest.mark.parametrize("text", ["", "<answer>1 * 24</answer>"])
def test_a_bad_puzzle_raises(truth, text):
    with pytest.raises(ValueError):
        rewards.compute_score("countdown", text, truth)


@pytest.mark.parametrize("tag", ["answer", None])
@pytest.mark.parametrize(
    "text",
    [
        "24",
        "3 * 8",
        "9 ** 9 ** 9 ** 9",
        "8 // (3 - 8 / 3)",
        "8 / (3 - 8 / 3) or 8 * 3 + 8 - 3",
        "__import__('os')",
        "1 / 0",
        "no solution",
        "\ud800",
        "\0",
        "(" * 10**5,
        "9" * 10**5,
        "9" * 2000 + " * 3 = 24",
        "1 + " * 10**4 + "1",
        "<answer>" * 10**5,
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_no_response_raises_or_earns_too_much(tag, text):
    assert rewards.Scorer(answer_tag=tag)(f"<answer>{text}</answer>", [3, 3, 8, 8]) == 0


def test_what_cannot_be_settled_scores_nothing():
    claim = "<answer>no solution</answer>"
    assert rewards.score.verdict(claim, range(1, 13), 24) == "undecided"
    assert rewards.Scorer(timeout=0, format_score=0.1)(claim, [1, 1, 1, 1]) == 0
    assert rewards.score(None, [4, 6]) == rewards.score(float("nan"), [4, 6]) == 0


@pytest.mark.filterwarnings("ignore:no response has")
def test_the_quick_path_agrees_with_check():
    lines = (Path(__file__).parents[1] / "data/responses.jsonl").read_text("utf-8").splitlines()
    pieces = [
        "8",
        "3",
        "/",
        "(",
        ")",
        "-",
        "*",
        " ",
        "= 24",
        "9" * 20,
        "8/(3-8/3)",
        "no solution",
        "<answer>",
        "</answer>",
    ]
    choose = random.Random(1).choices
    texts = [json.loads(line)["answer"] for line in lines] + [
        f"<answer>{''.join(choose(pieces, k=n % 6))}</answer>" for n in range(3000)
    ]
    for tag in ("answer", None):
        verdicts = [rewards.Scorer(answer_tag=tag).verdict(text, [3, 3, 8, 8]) for text in texts]
        assert verdicts == [tf.check(text, [3, 3, 8, 8], answer_tag=tag).verdict for text in texts]
        assert {"correct", "unreadable", "wrong_cards", "solution_exists"} <= set(verdicts)


def test_pass_at_k_is_the_share_of_all_choices():
    for correct, k in itertools.product(range(7), range(1, 7)):
        choices = list(itertools.combinations(range(6), k))
        assert rewards.pass_at_k(6, correct, k) == sum(min(each) < correct for each in choices) / len(choices)
    with pytest.raises(ValueError, match="pass@3"):
        rewards.pass_at_k(2, 1, 3)


def test_a_summary_joins_the_rows_of_a_puzzle():
    rows = [
        {"reward_model": {"ground_truth": TRUTH}, "text": chat(RIGHT)},
        {"cards": "8 8 3 3", "target": 24, "text": [{"from": "human", "value": ""}, {"from": "gpt", "value": WRONG}]},
        {"cards": [1, 1, 1, 1], "target": 24, "text": np.array([WRONG, WRONG])},
    ]
    grades = {"fiendish": {"correct": 1, "wrong_value": 1}, "unsolvable": {"wrong_cards": 2}}
    verdicts = {"correct": 1, "wrong_value": 1, "wrong_cards": 2}
    assert rewards.summary(rows, answer_column="text", k=2) == rewards.Summary(2, 4, 0.25, {2: 0.5}, verdicts, grades)
    with pytest.raises(ValueError, match="answer_column"):
        rewards.summary(rows)
