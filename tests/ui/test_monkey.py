import pytest
from activities import do_pack, play_match, short_match, solve_puzzle
from monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_senseless_input_breaks_nothing(drive, seed):
    """The path depends on when the controller answers, so the run goes on until it has seen
    enough of the table. Every check holds on any path."""
    monkey = Monkey(drive(), seed)
    for step in range(20_000):
        monkey.step()
        if step >= 600 and monkey.checked >= 300:
            return
    pytest.fail(f"Only {monkey.checked} steps were at a match.")


def test_what_the_soak_and_the_kills_do_can_still_be_done(drive, tmp_path):
    driver = drive(reduced_motion=True)
    play_match(driver, short_match(0))
    puzzle, steps = solve_puzzle(driver), do_pack(driver, 0, tmp_path)
    assert [each.item for each in driver.ask(lambda store: store.puzzles(""))] == [puzzle]
    assert driver.ask(lambda store: store.lessons_done("")) == set(steps)
