import activities as do
import pytest
from monkey import Monkey

from domino_desktop.club.standing import standing_of
from domino_desktop.storage.progress import SolvedBoard
from domino_desktop.teaching.shelf import Shelf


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


def test_what_the_soak_and_the_kills_do_can_still_be_done(drive, home, tmp_path):
    driver = drive(reduced_motion=True)
    do.play_match(driver, do.short_match(0))
    puzzle, steps = do.solve_puzzle(driver), do.do_pack(driver, 0, tmp_path)
    assert [each.item for each in driver.ask(lambda store: store.puzzles(""))] == [puzzle]
    steps.append(do.learn_idea(driver, 0))
    assert driver.ask(lambda store: store.lessons_done("")) == set(steps)
    board, medal = do.solve_board(driver), do.win_medal(driver, 0)
    assert [each.item for each in driver.ask(lambda store: store.progress(SolvedBoard))] == [board]
    assert driver.ask(lambda store: standing_of(store, "").medals) == {medal}
    do.watch_demonstration(driver, 0)
    do.play_first_game(driver)
    pack, pupil = do.hand_in_as_pupil(driver, 0, tmp_path / "handed in")
    do.gather(driver, tmp_path / "handed in")
    assert list(Shelf(home).work(pack)) == [pupil]


def test_a_match_that_arrives_once_pupil_mode_has_begun_stays_shut(drive, tmp_path):
    driver = drive()
    driver.window.play(do.short_match(0), dealing=True)
    do.start_pupil_mode(driver, 0, tmp_path)
    driver.idle()
    assert "Who are you?" in driver.words()
