import pytest


@pytest.mark.parametrize("word", ["otter", "выдра", "brave-otter", "2026", "हिन्दी"])
def test_a_bare_word_offers_that_seeds_levels(player, word):
    player.press("X")
    player.type(word)
    player.press("Enter")
    assert "is not a code" in player.text
    player.press("2")
    level = player.scene.game.level
    assert (level.puzzle.kind, level.recipe.seed) == ("tour", word)


@pytest.mark.parametrize("text", ["maze1-20x15-ot", "20x15-otter-abcdef", "no/such.txt", "a b"])
def test_what_is_more_than_a_word_is_kept_to_be_corrected(player, text):
    player.paste(text)
    assert (player.scene.field.text, bool(player.scene.problem)) == (text, True)


def test_what_is_said_of_one_game_is_not_left_over_the_next(player):
    tour, maze = "board1-4x3-fthqrj", "maze1-12x3-otter-chsdct"
    player.paste(tour)
    player.click_cells(8, 6)
    player.frame(1.5)
    for code, is_resumed in ((maze, False), (tour, True), (maze, False)):
        player.paste(code)
        assert ("where you left off" in player.text) == is_resumed
