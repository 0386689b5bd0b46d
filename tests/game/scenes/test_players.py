import shutil

import pygame
import pytest

from game import cli
from game.services import players, taught
from game.services.history import Score
from game.services.places import ROOT
from game.ui import text
from nn.digits.formats.drawings import Drawing
from nn.digits.synthetic.handwriting import model_digit
from nn.errors import InputError


def add(player, name):
    player.press("W", "N")
    player.send(pygame.TEXTINPUT, text=name)
    player.click("Gentle")
    player.press("Enter", "Enter")


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_someone_alone_never_makes_a_player(launch, folder):
    launch("classic").app.close()
    assert [path.name for path in files(folder)] == ["settings.json"]


def test_an_old_folder_is_the_first_players_and_a_second_shares_only_the_shelf(
    launch, open_user, folder, small_model
):
    shutil.copytree(ROOT / "tests" / "version1", folder)
    player = launch()
    user, before = player.user, files(folder)
    add(player, "Анна")
    assert (player.screen, user.player.name, user.settings.now.pace) == (
        "Welcome",
        "Анна",
        "gentle",
    )
    assert (user.scores.history().scores, user.taught.all(), user.recogniser.name) == (
        [],
        {},
        "shipped",
    )
    user.taught.add(Drawing(model_digit(3), "3"), user.now())
    user.shelf.replace_personal(small_model)
    assert user.shelf.names() == ["shipped", "old", "my handwriting"]
    assert before.items() < files(folder).items()
    assert open_user().player.name == "Анна"

    player.press("Esc")
    player.click("player ")  # one press, on the menu
    assert (len(user.scores.history().scores), list(user.taught.all())) == (1, ["seven"])
    assert (user.recogniser.name, user.shelf.names()) == ("old", ["shipped", "old"])


@pytest.mark.parametrize(
    "name", ["../../x", "/tmp/x", "C:\\x", "con", ".", "さくら", "نور", "=1+1"]
)
def test_a_name_is_never_a_path(user, folder, name):
    added = user.players.add(name, "owl", user.now())
    assert [path.parent.parent for path in files(folder.parent)] == [folder / "players"]
    assert user.players.named(name) == added


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "a\x1b[2J", "ZOË", "Zoe\u0308 "])
def test_a_bad_or_taken_name_is_refused(user, name):
    user.players.add("Zoë", "owl", user.now())
    with pytest.raises(InputError):
        user.players.add(name, "owl", user.now())


def test_right_to_left_names_are_laid_out_so():
    assert text._left_to_right("Noa נועה לי ✓") == "Noa יל העונ ✓"


@pytest.mark.parametrize("first", [False, True])
def test_removing_asks_first_and_takes_only_their_own(launch, folder, small_model, first):
    player = launch()
    user = player.user
    user.shelf.add(small_model)
    for name in ("Bo", ""):
        user.scores.add(Score("classic", 5, "2027-03-04T10:00:00", "shipped", ""), (), user.now())
        add(player, name) if name else player.press("Esc")
    if first:
        player.click("player ")
    player.press("W", "Del", "Enter", "Esc")
    assert len(user.players.all()) == 2
    player.press("Del", "Y")
    assert [each.name for each in user.players.all()] == ["Bo" if first else "Player 1"]
    assert len(list(folder.rglob("scores/*.json"))) == len(user.scores.history().scores) == 1
    assert user.shelf.names() == ["shipped", "sigmoid"]


def test_thirty_fit_on_the_screen_and_in_the_records(launch, user):
    for number in range(29):
        user.become(user.players.add(f"Child {number}", "owl", user.now()))
        user.scores.add(Score("classic", number, "2027-03-04T10:00:00", "", ""), (), user.now())
    player = launch()
    player.press("W")
    assert sum(name.startswith("player") for name in player.scene.controls.all) == 30
    player.press("Esc", "H", "E")
    player.wait_for(lambda: player.scene.rows)
    assert [who for _, who in player.scene.rows][:2] == ["Child 28", "Child 27"]


def test_any_command_takes_a_player(user, small_model, capsys):
    user.become(user.players.add("Bo", "owl", user.now()))
    user.settings.change(model=user.shelf.add(small_model))
    assert [cli.main(["evaluate", *who]) for who in (["--player", "bo"], ["--player", "Al"])] == [
        0,
        2,
    ]
    out, err = capsys.readouterr()
    assert out.startswith("sigmoid on") and "Player 1, Bo" in err


def test_a_new_player_sees_how_to_play_whichever_way_they_leave(launch):
    player = launch()
    player.press("W", "N", "A", "Enter", "Esc")
    assert (player.screen, player.user.player.name) == ("Welcome", "A")


def test_the_limits_on_players_and_lessons_are_refusals(launch, monkeypatch):
    monkeypatch.setattr(players, "MOST_PLAYERS", 1)
    monkeypatch.setattr(taught, "MOST_TAUGHT", 0)
    player = launch()
    player.press("W", "N", "A", "Enter")
    assert "the limit is 1" in player.scene.editor.problem
    player.press("Esc", "Esc", "F")
    player.draw(7)
    player.press("7")
    assert "Remove some" in player.app.toast and not player.user.taught.all()


def test_a_shared_model_stays_in_use_when_another_player_renames_it(user, open_user, small_model):
    first, other = user.player, user.players.add("Bo", "owl", user.now())
    user.settings.change(model=user.shelf.add(small_model))
    user.become(other)
    user.shelf.rename("sigmoid", "ours")
    assert [user.settings_of(each).now.model for each in (first, other)] == ["ours", "shipped"]


def test_renaming_ones_own_handwriting_leaves_anothers_alone(user, small_model):
    first = user.player
    for each in (first, user.players.add("Bo", "owl", user.now())):
        user.become(each)
        user.shelf.replace_personal(small_model)
        user.settings.change(model="my handwriting")
    user.shelf.rename("my handwriting", "Bo's")
    assert (user.settings.now.model, user.settings_of(first).now.model) == (
        "Bo's",
        "my handwriting",
    )


def test_a_model_that_another_player_deleted_is_missed_only_once(launch):
    assert "unavailable" in launch(model="gone").app.toast
    assert not launch().app.toast
