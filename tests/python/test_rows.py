"""One table of rows, which must come to the same through the command line and through Python."""

import dataclasses
import io
import json
import pickle
import subprocess
from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

import datasets
import numpy as np
import pandas as pd
import pytest
import twentyfour as tf
from twentyfour import rewards

RIGHT, WRONG = "<answer>4 * 6</answer>", "<answer>4 + 6</answer>"
PUZZLE = {"nums": [4, 6], "target": 24}
GOOD = {**PUZZLE, "response": RIGHT}


def said(response):
    return {**PUZZLE, "response": response}


def turn(content, role="assistant"):
    return {"role": role, "content": content}


# A row, and its verdicts or else a word of the message that refuses it.
TABLE = [
    # Names and nesting.
    ({"Numbers": "4, 6", "Goal": 10, "Completion": WRONG}, ["correct"]),
    ({"hand": "4 6", "target number": "24", "model_output": WRONG}, ["wrong_value"]),
    ({"card1": 4, "card2": 6.0, "card3": None, "target": 24.0, "prediction": RIGHT}, ["correct"]),
    ({"cards": None, **GOOD}, ["correct"]),
    ({"cards": ["1 1/2", "Q"], "target": 18, "response": "<answer>3/2 * 12</answer>"}, ["correct"]),
    ({"nums": [2**70, 2], "target": 2**71, "response": f"<answer>{2**70} * 2</answer>"}, ["correct"]),
    ({"reward_model": {"ground_truth": {"numbers": [4, 6], "target": 10}}, "output": WRONG}, ["correct"]),
    ({"extra": json.dumps(PUZZLE), "response": RIGHT}, ["correct"]),
    ({"doc": PUZZLE, "target": "4 * 6", "resps": [[RIGHT, WRONG]]}, ["correct", "wrong_value"]),
    ({"metadata": {**PUZZLE, "difficulty": {"numbers": [3, 5], "target": [1, 99]}}, "output": RIGHT}, ["correct"]),
    ({**GOOD, "numbers": [6, 4], "info": {"numbers": "4 6", "goal": "24"}}, ["correct"]),
    ({**GOOD, "numbers": [3, 8]}, "hand"),
    ({**GOOD, "info": {"numbers": [3, 8]}}, "hand"),
    ({**GOOD, "goal": 10}, "target"),
    ({**GOOD, "info": {"target": 10}}, "target"),
    ({**GOOD, "completion": WRONG}, "answer"),
    ({**GOOD, "nums": [4, None]}, "null"),
    ({**GOOD, "nums": [1 / 3, 72]}, "not exact"),
    ({**GOOD, "target": "3.3333333333333335"}, "not exact"),
    ({**GOOD, "target": 3.3333333333}, "not exact"),
    ({**GOOD, "nums": "0.3333333333333333 72"}, "not exact"),
    ({"nums": [1, 8], "target": "0.125", "response": "<answer>1/8</answer>"}, ["correct"]),
    ({"card1": None, "card2": 4, "card3": 6, "target": 24, "response": RIGHT}, "card1"),
    ({**GOOD, "loss": 10**400}, ["correct"]),
    ({"target": 24, "response": RIGHT}, "no field holds the hand"),
    (PUZZLE, "no field holds the answer"),
    # Games.
    ({**GOOD, "game": "game24"}, ["correct"]),
    ({**GOOD, "game": "arithmetic"}, ["correct"]),
    ({"cards": [4, 6, 9], "target": 24, "game": "Countdown", "response": RIGHT}, ["correct"]),
    ({**GOOD, "game": "countdown"}, "ambiguous"),
    ({"truth": {**PUZZLE, "game": "countdown"}, "response": RIGHT}, "ambiguous"),
    ({**GOOD, "game": "countdwn"}, "no game"),
    # Chats, replies and samples.
    (said([turn(RIGHT, "User"), turn(WRONG, "Assistant"), turn(RIGHT, "tool")]), ["wrong_value"]),
    (said([{"from": "human", "value": WRONG}, {"from": "gpt", "value": RIGHT}]), ["correct"]),
    (said(turn([{"type": "text", "text": RIGHT}, {"type": "reasoning", "text": WRONG}])), ["correct"]),
    (said([{"type": "thinking", "thinking": WRONG}, {"type": "text", "text": RIGHT}]), ["correct"]),
    (said({"choices": [{"message": turn(RIGHT)}]}), ["correct"]),
    (said({"status_code": 200, "body": {"choices": [{"text": RIGHT}, {"text": WRONG}]}}), ["correct", "wrong_value"]),
    (said({"candidates": [{"content": {"role": "model", "parts": [{"text": RIGHT}]}}]}), ["correct"]),
    (said({"output": [{"type": "reasoning"}, turn([{"type": "output_text", "text": RIGHT}])]}), ["correct"]),
    ({**PUZZLE, "choices": [{"message": turn(RIGHT)}]}, ["correct"]),
    ({**PUZZLE, "messages": [turn(WRONG, "user"), turn(RIGHT)]}, ["correct"]),
    ({**PUZZLE, "responses": [[turn(RIGHT)], [turn(WRONG)], None]}, ["correct", "wrong_value", "unreadable"]),
    (said(json.dumps([RIGHT, WRONG])), ["correct", "wrong_value"]),
    ({**PUZZLE, "outputs": [{"response": RIGHT, "label": 1}, {"text": WRONG}]}, ["correct", "wrong_value"]),
    (said(f"\ud83d {RIGHT}"), ["correct"]),
    # Nothing said, and text that only looks like more.
    (said(None), ["unreadable"]),
    (said(float("nan")), ["unreadable"]),
    (said([turn(None)]), ["unreadable"]),
    (said([{"role": "assistant", "tool_calls": []}]), ["unreadable"]),
    (said("[]"), ["unreadable"]),
    (said('[{"role": "user"}]'), ["unreadable"]),
    (said('["' + RIGHT), ["correct"]),
    # Shapes that are not known.
    (said(24), "where text is expected"),
    (said([151, 643]), "where text is expected"),
    (said([]), "empty list"),
    (said({"final": RIGHT}), "response.final"),
    (said([turn(RIGHT, "user")]), "no turn by the assistant"),
    (said([{"role": "assistant", "body": RIGHT}]), "content"),
    (said([turn({"text": RIGHT})]), "content"),
    # Prompts, and running on.
    (said(f"User: Reply like {RIGHT} Assistant: I give up"), ["unreadable"]),
    (said(f"[INST] Reply like {WRONG} [/INST] {RIGHT}"), ["correct"]),
    (said(f"{RIGHT}\nUser: Now make 10.\nAssistant: {WRONG}"), ["correct"]),
    (said(f"{RIGHT}\n### Question:\nUse 3 and 8.\n### Answer:\n<answer>3 * 8</answer>"), ["correct"]),
    (said(f"{WRONG}\n### Problem:\nMake 24 from 4 and 6.\n### Answer:\n{RIGHT}"), ["correct"]),
    (said("<answer>4 * 6"), ["unreadable"]),
]


def by_the_command_line(text, *options):
    command = ["twentyfour", "check", "--input=-", "--format=json", "--answer-tag=answer", *options]
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(("row", "expected"), TABLE, ids=range(len(TABLE)))
def test_both_front_ends(row, expected):
    graded = by_the_command_line(json.dumps(row))
    if isinstance(expected, str):
        with pytest.raises(ValueError, match=f"row 1: .*{expected}"):
            rewards.summary([GOOD, row])
        assert expected in graded[0]["error"]
    else:
        assert [each["verdict"] for each in graded] == expected
        assert rewards.summary([GOOD, row]).verdicts == Counter(["correct", *expected])


ROWS = [
    {"id": 1, "nums": [4, 6], "target": 24, "response": [turn(RIGHT)]},
    {"id": 1, "nums": [6, 4], "target": None, "response": [turn(WRONG)]},
    {"id": 2, "nums": [4, 6], "target": 10, "response": None},
]


@pytest.mark.parametrize(
    "hold",
    [
        iter,
        np.array,
        pd.DataFrame,
        datasets.Dataset.from_list,
        lambda rows: datasets.Dataset.from_list(rows).to_pandas(),
        lambda rows: datasets.Dataset.from_list(rows).with_format("numpy"),
        lambda rows: datasets.DatasetDict(test=datasets.Dataset.from_list(rows)),
        lambda rows: pd.DataFrame(rows).convert_dtypes(),
        lambda rows: pd.DataFrame(rows).to_records(),
        lambda rows: pd.DataFrame(rows).itertuples(),
        lambda rows: (row for _, row in pd.DataFrame(rows).iterrows()),
        lambda rows: [json.dumps(row) for row in rows],
        lambda rows: {"config": {"seeds": [1, 2]}, "examples": [PUZZLE], "run": {"results": rows}},
    ],
)
def test_what_holds_the_rows(hold):
    report = rewards.Scorer(target=24).summary(hold(ROWS), id_column="id")
    assert (report.puzzles, report.verdicts) == (2, {"correct": 1, "wrong_value": 1, "unreadable": 1})


def test_a_table_that_pandas_has_read():
    table = f'Numbers,Goal,Response\n"[4, 6]",24,{RIGHT}\n4 6,10,\n'
    verdicts = Counter(each["verdict"] for each in by_the_command_line(table))
    assert rewards.summary(pd.read_csv(io.StringIO(table))).verdicts == verdicts == {"correct": 1, "unreadable": 1}


def test_options_choose_the_fields():
    row = {"truth": [[4, 6], 10], "text": WRONG, "response": RIGHT}
    options = {"cards_column": "truth.0", "target_column": "truth.1", "answer_column": "text"}
    flags = [f"--{name.replace('_', '-')}={path}" for name, path in options.items()]
    assert by_the_command_line(json.dumps(row), *flags)[0]["verdict"] == "correct"
    assert rewards.summary([row], **options).accuracy == 1
    assert rewards.summary([{**GOOD, "nums": [4, 6, 9], "game": "countdown"}], game="classic").accuracy == 0


def test_a_list_of_steps_is_one_working():
    row = {"nums": [2, 5, 7], "target": 17, "solution": ["2*5=10", "10+7=17"]}
    assert rewards.summary([row], answer_column="solution", answer_tag=None).verdicts == {"correct": 1}


def test_the_last_number_of_a_hand_may_be_its_target():
    row = {"input": "2,5,7,17", "output": "<answer>2 * 5 + 7</answer>"}
    assert by_the_command_line(json.dumps(row), "--target-last")[0]["verdict"] == "correct"
    assert rewards.summary([row], target_last=True) == rewards.summary([{**row, "input": "2 5 7", "target": 17}])
    scorer = pickle.loads(pickle.dumps(rewards.Scorer(target_last=True)))
    assert scorer(row["output"], [2, 5, 7, 17]) == 1 and scorer.verdict(row["output"], "2 5 7 14") == "wrong_value"
    assert scorer.trl_reward(completions=[row["output"]], input=[row["input"]]) == [1]
    with pytest.raises(ValueError, match="the hand ends in 7.*target_last"):
        scorer.compute_score("", row["output"], {"numbers": [2, 5, 7], "target": 17})

    for function in (tf.solve, tf.solve_one, tf.closest, tf.hints, tf.moves, tf.rate):
        assert function("2,5,7,17", target_last=True) == function([2, 5, 7], 17)
    assert tf.check("2 * 5 + 7", np.array([2, 5, 7, 17]), target_last=True).verdict == "correct"
    assert tf.targets([2, 5, 7, 17], target_last=True) == tf.targets([2, 5, 7])
    assert tf.Env(target_last=True).reset(options={"cards": "2,5,7,17"})[1]["target"] == 17
    for known in ("4,6,24", {"input": "4,6,24"}):
        with pytest.warns(UserWarning, match="only 1 such"):
            assert tf.generate(2, size=2, cards=(3, 8), exclude=[known], target_last=True)[0].cards == [3, 8]
    with pytest.raises(ValueError, match="target_last"):
        tf.moves(tf.moves([2, 5, 7], 17)[0].remaining, target_last=True)


def test_what_python_will_not_assume():
    with pytest.raises(ValueError, match=r'Scorer\(target=24\).*target_column.*"total"'):
        rewards.summary([{"nums": [4, 6], "total": 10, "response": WRONG}])
    with pytest.raises(ValueError, match='answer_column.*"pred"'):
        rewards.summary([{**tf.generate(1)[0], "pred": WRONG}])
    with pytest.raises(ValueError, match="lists of rows"):
        rewards.summary({"train": [GOOD], "test": [GOOD]})
    with pytest.raises(ValueError, match="the rows themselves"):
        rewards.summary("run.jsonl")
    with pytest.warns(UserWarning, match="as Python prints it"):
        rewards.summary([said(str([RIGHT, WRONG]))])
    with pytest.warns(UserWarning, match='graded by "response"'):
        assert rewards.summary([{**said(WRONG), "answer": "4 * 6"}]).accuracy == 0


@dataclasses.dataclass(slots=True)
class Message:
    role: str
    content: str


def test_python_objects():
    reply = SimpleNamespace(choices=[SimpleNamespace(message=Message("assistant", RIGHT))])
    for response in (reply, (Message("assistant", RIGHT),), np.str_(RIGHT), np.array([RIGHT]), RIGHT + "\ud800"):
        assert rewards.score(response, [4, 6]) == 1
    for response in (None, np.nan, np.float32("nan"), pd.NA, [], [turn(None)]):
        assert rewards.score.verdict(response, [4, 6]) == "unreadable"
    endless = []
    endless.append(endless)
    for response in (RIGHT.encode(), object(), 7, True, {"a": RIGHT}, [RIGHT, WRONG], np.array([1, 2]), endless):
        with pytest.raises(ValueError, match="response"):
            rewards.score(response, [4, 6])
    state = {"tokenizer": object(), "tokens": list(range(10**5))}
    state["state"] = state
    assert rewards.verifiers_reward("<answer>1/3 * 72</answer>", nums=(Fraction(1, 3), 72), target=24, state=state) == 1
