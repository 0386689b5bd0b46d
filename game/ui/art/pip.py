"""Pip, the network with a face. Its three feelers are a little network of their own."""

from functools import cache

from ..cells import mirrored, overlay

BODY = """
.....y...y...y.....
......x..x..x......
......#######......
....##oo#######....
...##o##########...
..###############..
..###############..
..###############..
..###############..
..###############..
..#pp#########pp#..
..###############..
...#############...
....###########....
.....xxx...xxx.....
"""
EYES = {
    "open": ".ww. wwww wwww .ww.",
    "wide": "wwww wwww wwww wwww",
    "shut": ".... .... kkkk ....",
    "glad": ".... .kk. k..k ....",
    "heavy": ".... xxxx wkkw .kk.",
    "tight": "k... .kk. k... ....",
}
MOUTHS = {
    "smile": "k...k .kkk. .....",
    "grin": "kkkkk kkpkk .ppp.",
    "round": "..... ..k.. ..k..",
    "gasp": ".kkk. .kkk. .....",
    "wavy": "..... .k.k. k.k.k",
    "frown": "..... .kkk. k...k",
    "teeth": "..... wwwww .....",
}
ARMS = {  # for the left side, from its top row
    "down": (9, ".# ## #."),
    "up": (4, "#. #. ## .#"),
    "out": (8, "## .."),
    "bent": (10, "## #. #. #. ##"),
    "straight": (10, ".# .# .# .# ##"),
}
DROOPING = "-...-...- yxxyxxxxy"
# The left eye, the right eye, the mouth, the left arm and the right arm.
MOODS = {
    "calm": ("open", "open", "smile", "down", "down"),
    "watching": ("open", "open", "round", "down", "down"),
    "sure": ("open", "open", "grin", "out", "out"),
    "puzzled": ("wide", "heavy", "wavy", "up", "down"),
    "cheering": ("glad", "glad", "grin", "up", "up"),
    "sulking": ("heavy", "heavy", "frown", "down", "down"),
    "worried": ("wide", "wide", "gasp", "out", "out"),
    "asleep": ("shut", "shut", "round", "down", "down"),
    "pressing": ("tight", "tight", "teeth", "bent", "bent"),
    "pressed": ("open", "open", "round", "straight", "straight"),
}


@cache
def pip(mood: str, gaze: tuple[int, int] = (0, 0), blinks: bool = False) -> str:
    """`gaze` is across and down, each -1, 0 or 1."""
    left_eye, right_eye, mouth, left_arm, right_arm = MOODS[mood]
    art = overlay(BODY, MOUTHS[mouth], 7, 10)
    for eye, column in ((left_eye, 4), (right_eye, 11)):
        eye = "shut" if blinks and eye in ("open", "wide") else eye
        art = overlay(art, mirrored(EYES[eye]) if column > 4 else EYES[eye], column, 5)
        if eye in ("open", "wide"):
            art = overlay(art, "kk kk", column + 1 + gaze[0], 6 + gaze[1])
    art = overlay(art, ARMS[left_arm][1], 0, ARMS[left_arm][0])
    art = overlay(art, mirrored(ARMS[right_arm][1]), 17, ARMS[right_arm][0])
    return overlay(art, DROOPING, 5, 0) if mood == "sulking" else art
