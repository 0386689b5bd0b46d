"""What holds on every screen."""

import pygame
import pytest

from game.services.settings import Preferences
from game.ui.box import Box
from game.ui.controls import key_name
from game.ui.window import size_for

FROM_THE_MENU = "12345PWBFLHRMS"


def test_the_welcome_leads_to_a_game_and_shows_once(launch, open_user):
    player = launch(welcomed=False)
    assert player.screen == "Welcome"
    for digit in (5, 3, 7):  # the first is not what it asked for
        player.draw(digit)
        player.wait(2.5)
    player.click("Play")
    assert player.screen == "Storm"
    assert open_user().settings.now == Preferences(welcomed=True)


def test_the_welcome_waits_for_someone_who_only_shut_the_window(launch, open_user):
    launch(welcomed=False).app.close()
    assert not open_user().settings.now.welcomed


def test_the_welcome_shows_how_again_and_then_offers_lessons(launch):
    player = launch(welcomed=False)
    player.draw(3)
    player.app.step([], 6)
    assert player.scene.guide is None
    player.point_at((500, 300))
    assert player.scene.guide
    for _ in range(3):
        assert "Learn to write" not in player.scene.controls.all
        player.draw(0)
        player.wait(2.5)
    player.click("Learn to write")
    assert (player.screen, player.user.settings.now.pace) == ("Writing", "gentle")


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080), (900, 1400)])
def test_controls_fit_and_esc_goes_back(launch, size):
    player = launch(size=size)
    window = Box(0, 0, size[0] / player.app.scale, size[1] / player.app.scale)
    for key in FROM_THE_MENU:
        player.press(key)
        assert player.screen != "Menu"
        for control in player.scene.controls.all.values():
            box = control.box or window.inset(1)
            assert window.holds(box.at(0, 0)) and window.holds(box.at(1, 1))
        player.press("Esc")
        assert player.screen == "Menu"


def test_the_arrows_reach_the_whole_menu(launch):
    player = launch()
    controls = player.scene.controls
    reached = [controls.focus]
    for name in reached:
        for arrow in "←→↑↓":
            controls.focus = name
            player.press(arrow)
            reached += {controls.focus} - set(reached)
    assert set(reached) == {name for name, control in controls.all.items() if control.box}


@pytest.mark.parametrize("arguments", [[], ["draw"]])
def test_x_exits(launch, arguments):
    player = launch(*arguments)
    player.press("X")
    assert not player.app.running


def test_x_asks_again_before_it_loses_a_drawing(launch):
    player = launch("draw")
    for digit in (1, 7):
        player.draw(digit)
        player.press("X")
        assert player.app.running and "again" in player.app.toast
    player.press("X")
    assert not player.app.running


def test_left_handed_moves_the_canvas(launch):
    assert launch("draw").scene.pad.box.x > 300 > launch("draw", left_handed=True).scene.pad.box.x


@pytest.mark.parametrize(
    ("details", "name"),
    [
        ({"key": ord("ч"), "scancode": pygame.KSCAN_X}, "X"),  # Russian
        ({"key": ord("a"), "scancode": pygame.KSCAN_Q}, "A"),  # French
        ({"key": ord("&"), "scancode": pygame.KSCAN_1}, "1"),
        ({"key": ord("x"), "mod": pygame.KMOD_CAPS | pygame.KMOD_NUM}, "X"),
        ({"key": ord("x"), "mod": pygame.KMOD_LCTRL}, ""),
        ({"key": ord("x"), "mod": pygame.KMOD_LGUI}, ""),
        ({"key": pygame.K_TAB, "mod": pygame.KMOD_LALT}, ""),
        ({"key": ord("z"), "mod": pygame.KMOD_LCTRL}, "Z"),
    ],
)
def test_keys_on_other_keyboards(details, name):
    assert key_name(pygame.event.Event(pygame.KEYDOWN, details)) == name


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 720)), ((3840, 2160), (2560, 1440)), ((1024, 768), (922, 691))],
)
def test_the_window_is_sized_from_the_desktop(desktop, size):
    assert size_for(desktop) == size


def test_full_screen_is_remembered(launch):
    player = launch()
    player.press("F11")
    assert player.app.window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    player = launch()
    assert player.app.window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    player.press("F11")
    assert not launch().user.settings.now.full_screen


@pytest.mark.parametrize("key", " 5PWFLHRMS")
@pytest.mark.parametrize(("calm", "most"), [(False, 8), (True, 0)])
def test_an_untouched_screen_is_seldom_drawn_again(launch, key, calm, most):
    player = launch(reduced_motion=calm)
    player.press(*key.strip())
    player.wait(2)
    assert sum(player.app.step([], 1 / 60) for _ in range(180)) <= most
