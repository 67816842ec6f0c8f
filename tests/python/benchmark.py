"""Times the reward against the usual regular expression, card check and eval, in turns, on responses of 2 KB."""

import re
import statistics
import time

import twentyfour as tf
from twentyfour import rewards

TAG = re.compile(r"<answer>(.*?)</answer>", re.DOTALL)
NUMBER = re.compile(r"\d+")
ARITHMETIC = re.compile(r"[\d+\-*/().\s]+")


def usual_score(data_source, solution_str, ground_truth, extra_info):
    answers = TAG.findall(solution_str)
    if not answers:
        return 0.0
    answer = answers[-1].strip()
    if sorted(map(int, NUMBER.findall(answer))) != sorted(ground_truth["numbers"]) or not ARITHMETIC.fullmatch(answer):
        return 0.0
    return float(abs(eval(answer, {"__builtins__": None}, {}) - ground_truth["target"]) < 1e-5)


def microseconds(score, rows):
    start = time.perf_counter()
    total = sum(
        score(data_source="countdown", solution_str=text, ground_truth=truth, extra_info=None) for text, truth in rows
    )
    assert total == len(rows)
    return (time.perf_counter() - start) / len(rows) * 1e6


def main():
    reasoning = "Let me try 55 + 36 = 91, and then 91 - 19 = 72, which is too high. Another way is needed. " * 22
    rows = [
        (
            f"<think>{reasoning}</think>\n<answer> {each.simplest} </answer>",
            {"numbers": each.cards, "target": each.target},
        )
        for each in tf.generate(2000, cards=(1, 99), targets=(1, 100), shuffle_cards=True)
    ]
    rounds = [(microseconds(usual_score, rows), microseconds(rewards.compute_score, rows)) for _ in range(31)]
    usual, ours = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"usual {usual:.1f} us, ours {ours:.1f} us, ratio {statistics.median(a / b for a, b in rounds):.1f}")


if __name__ == "__main__":
    main()
