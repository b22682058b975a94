import pytest
from monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_senseless_input_breaks_nothing(drive, seed):
    monkey = Monkey(drive(), seed)
    for _ in range(700):
        monkey.step()
    assert monkey.checked > 300
