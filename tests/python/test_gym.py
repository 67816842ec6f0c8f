import subprocess
import sys

import gymnasium
import numpy as np
import pytest
import twentyfour as tf
from gymnasium.utils.env_checker import check_env

ID = "twentyfour.gym:TwentyFour-v0"
PUZZLE = {"cards": [4, 6, 1], "target": 24}

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*use of fork:DeprecationWarning")


def test_the_package_does_not_need_it():
    code = "import sys; sys.modules['gymnasium'] = None; import twentyfour; twentyfour.Env().reset()"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    "options",
    [{}, {"game": "countdown", "unsolvable": 0.2}, {"prompt": "用 {cards} 算 {target}", "notation": "unicode"}],
    ids=str,
)
def test_its_own_checker(options):
    check_env(gymnasium.make(ID, **options).unwrapped)


def test_it_plays_as_env_does():
    wrapped, plain = gymnasium.make(ID, size=3, max_episode_steps=4), tf.Env(size=3)
    assert wrapped.unwrapped.reset(seed=np.int64(5)) == wrapped.reset(seed=5) == plain.reset(seed=5)
    assert wrapped.reset(options=PUZZLE) == plain.reset(options=PUZZLE)
    for move in ("4 + 6", "undo", "4 * 6"):
        assert wrapped.step(move) == plain.step(move)
    assert wrapped.step("?")[2:4] == (False, True)


def test_every_observation_is_in_its_space():
    env = gymnasium.make(ID, ops="+-*/^r!", notation="unicode")
    env.reset(options=PUZZLE)
    seen = [env.step(action)[0] for action in ("4 ⊕ 6", "4 ÷ ½", "\0", "9" * 10**5 + " + 4", "sqrt(4)", "6/2", "1-3")]
    assert all(each in env.observation_space for each in seen)
    assert seen[-3:] == ["√4 = 2 (left: 1 2 6)", "6 ÷ 2 = 3 (left: 1 3)", "1 − 3 = −2 (left: -2)"]


@pytest.mark.parametrize(("mode", "options"), [("sync", {}), ("async", {"shared_memory": False})])
def test_vectors(mode, options):
    envs = gymnasium.make_vec(ID, 2, mode, vector_kwargs=options, exclude=map(tuple, [[1, 2, 3, 4]]))
    assert envs.reset(seed=3)[0] == tuple(tf.Env().reset(seed=seed)[0] for seed in (3, 4))
    envs.reset(options=PUZZLE)
    assert envs.step(("4 * 6", "4 + 9"))[4]["legal"].tolist() == [True, False]
    seen, rewards, terminated, _, _ = envs.step(("24 * 1", "4 + 6"))
    assert seen == ("24 * 1 = 24 (left: 24)", "4 + 6 = 10 (left: 1 10)")
    assert (rewards.tolist(), terminated.tolist()) == ([1, 0], [True, False])
    assert envs.step(("", "undo"))[0][0].startswith("Make 24")
    envs.close()


def test_shared_memory_is_refused_since_it_would_give_nonsense():
    with pytest.raises(ValueError, match="shared_memory"):
        gymnasium.make_vec(ID, 2, "async")


@pytest.mark.parametrize(("mode", "options"), [("sync", {}), ("async", {"shared_memory": False})])
def test_an_iterator_serves_every_environment_of_a_vector(mode, options):
    excluded = map(tuple, [[1, 2, 3, 4]])
    envs = gymnasium.make_vec(ID, 2, mode, vector_kwargs=options, deck=[1, 2, 3, 4, 5], exclude=excluded)
    assert not any("1, 2, 3, 4." in seen for seed in range(30) for seen in envs.reset(seed=seed)[0])
    assert any("1, 2, 3, 5." in seen for seed in range(30) for seen in envs.reset(seed=seed)[0])
    envs.close()
    with pytest.raises(ValueError, match="give a list"):
        gymnasium.make(ID, exclude=iter([]))
