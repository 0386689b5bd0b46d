"""Storm's creatures, by the names of their classes: a hue, and two frames to move between."""

from ..cells import overlay


def _moving(art: str, patch: str, column: int, row: int) -> tuple[str, str]:
    return art, overlay(art, patch, column, row)


PUFF = """
....###.......
..###oo##.##..
.###o########.
##kk######kk##
###wk####kw###
###wk####kw###
##############
.#####kk#####.
..###k##k###..
..b...b...b...
....b...b...b.
"""
LADYBIRD = """
..g.......g..
...g.....g...
....ggggg....
...gwkgkwg...
..#ggggggg#..
.##o##k#####.
g#####k#####g
.#####k#####.
g#####k#####g
..####k####..
.g..##k##..g.
"""
CATERPILLAR = """
.p...p...........
..x.x............
.#####...........
#wk#wk#....ooo...
#wk#wk#...o###o..
#######.ooo###ooo
##k#k###o##xxx###
.##k###x###x.x###
..####.xxx....xx.
..y.y..y.y....y.y
"""
JELLY = """
....#####....
..##oo#####..
.##o###x####.
.#wk##x##wk#.
##wk###x#wk##
#p####x####p#
#####kkk#####
.xxxxxxxxxxx.
.o..o.o.o..o.
..o.o..o.o..o
.o...o.o.o.o.
"""
DROPLET = """
....#....
...###...
..##o##..
.##o####.
#wk###wk#
#wk###wk#
####k####
.#######.
..#####..
"""
COMET = """
y.....y.....y
.y...yyy...y.
.yy.yy#yy.yy.
..yy#####yy..
..#########..
.#kk#####kk#.
.##wk###kw##.
.###########.
.###wwwww###.
..###kkk###..
....#####....
"""
OWL = """
.##.......##.
.###########.
.#www###www#.
#wwkww#wwkww#
#wwkwwywwkww#
.#www#y#www#.
x###########x
xx#o#o#o#o#xx
xx##o#o#o##xx
.x#########x.
...yy...yy...
"""
SNAIL = """
ww.ww...........
wk.wk...#####...
.o.o..##xxxxx##.
.o.o..#x#####x#.
ooooo##x#xxx#x##
okoko##x#x###x##
ookoo.#x#xxxx##.
.oooo.##x######.
.ooooo..######..
..oooooooooooooo
"""
CHAMELEON = """
...y.y.y........
..#######.y.....
.##www#####y....
###wkw######....
###www##p#p##...
#######p#b#p##..
kkkk####b#y###..
.############.#.
...##...##.###.#
..##...##...#..#
.............##.
"""
SHY = """
....#####....
..##ww###w#..
.###ww######.
#w######ww###
########ww##w
.xxxxxxxxxxx.
...ooooooo...
...okoooko...
...popopop...
...oookooo...
..ooo...ooo..
"""
MIMIC = """
..#..#.#..#..
.###########.
##o##########
#www#####ww##
#wkww###wkw##
#wwww####w###
#############
##wkwkwkwk###
.##kkpppkk##.
..####p####.#
.#..#...#....
"""
FIREFLY = """
...o.....o...
....o...o....
ww..#####..ww
www#k###k#www
.ww#######ww.
...##k#k##...
....##k##....
...pp...pp...
...ppppppp...
....ppppp....
......p......
"""
GRUMBLE = """
.......y..y..y............
.......yyyyyyy............
......#########...####....
...####ooo######.######...
..###oo#################..
.###kkk##########kkk#####.
#####wkkk######kkkw#######
#####wwkw######wkww#######
######www######www########
##p###################p###
.########kkkkkkkk########.
..######kwk####kwk######..
....##################....
.....yy.....yy.....yy.....
....yy.....yy.....yy......
.....y......y......y......
"""
TWIN = """
......y..y..y......
......yyyyyyy......
....###########....
..###ooo#########..
.###oo############.
.##kkk#######kkk##.
####wwk#####kww####
####wkk#####kkw####
##p#############p##
#######kwkwk#######
.xxxxxxxxxxxxxxxxx.
.oo..oo..o..oo..oo.
..oo..oo.o.oo..oo..
.oo..oo..o..oo..oo.
..o...o.....o...o..
"""
PROFESSOR = """
.....ggggggggggggg.....
..gggggggggggggggggggy.
.......ggggggggg.....y.
...##.###########.##.y.
...#################...
...#yyyyy#####yyyyy#...
..#ywwwwwy###ywwwwwy#..
..#ywwkkwyyyyywkkwwy#..
x.#ywwkkwy#p#ywkkwwy#.x
xx##yyyyy##p##yyyyy##xx
xxx#################xxx
xxx##o#o#o#o#o#o#o##xxx
.xx###o#o#o#o#o#o###xx.
..x#################x..
......yyy.....yyy......
"""
MOTH = """
........yy.....yy........
####......y...y......####
#oo####....www....####oo#
#o#######.wwwww.#######o#
###bbb###wkwwwkw###bbb###
##bbkbb##wkwwwkw##bbkbb##
.##bbb####wwpww####bbb##.
..########ooooo########..
....######xxxxx######....
..########ooooo########..
.###yy####xxxxx####yy###.
.###yy###..ooo..###yy###.
..#####....xxx....#####..
...##.......o.......##...
"""
SCRAWL = """
......y...y...y...y......
......yy.yyy.yyy.yy......
......yyypyyyyypyyy......
.##..###############..##.
#..####o##############..#
.####kkk#########kkk####.
..###wwkkk#####kkkww###..
####wwkpww#####wwpkww####
#..##wwww#######wwww##..#
.#######################.
...###kwkwkwkwkwkwk###...
.#####kkkkkkkkkkkkk#####.
#..####kwkwpppwkwk####..#
.##..###############..##.
....##..##..#..##..##....
...#...#...#.#...#...#...
"""
CREATURES = {
    "puff": ("violet", _moving(PUFF, "..-.b.-.b.-.b ..b.-.b.-.b.-", 0, 9)),
    "ladybird": (
        "pink",
        _moving(
            LADYBIRD, "-...........- g...........g -...........- .g.........g. .-.........-.", 0, 6
        ),
    ),
    "caterpillar": ("lime", _moving(CATERPILLAR, "..-y-y.-y-y..y-y-", 0, 9)),
    "jelly": ("blue", _moving(JELLY, "o-.o-.o.-o.-o .o-.o.o-o-.o- o-.-o-o-o-o-o", 0, 8)),
    "droplet": ("blue", _moving(DROPLET, "...#-....", 0, 0)),
    "comet": ("orange", _moving(COMET, "-.y...-...y.- y-..y-y-y..-y", 0, 0)),
    "owl": ("gold", _moving(OWL, "x...........x x...........x -...........- .-.........-.", 0, 5)),
    "snail": ("orange", _moving(SNAIL, "kw.kw", 0, 1)),
    "chameleon": ("mint", _moving(CHAMELEON, "........b.y.. .......y.p.b. pppp....p.b..", 0, 4)),
    "shy": ("pink", _moving(SHY, ".-o.......o-.", 0, 10)),
    "mimic": ("ice", _moving(MIMIC, "..wk.....kw..", 0, 4)),
    "firefly": (
        "gold",
        _moving(FIREFLY, "--.........-- -...........- w...........w ww.........ww", 0, 2),
    ),
    "grumble": (
        "grey",
        _moving(
            GRUMBLE,
            "....y.-....y.-....y.-..... ....-.y....-.y....-.y..... ....y-.....y-.....y-......",
            0,
            13,
        ),
    ),
    "twin": ("pink", _moving(TWIN, ".o-....o.....o..-o.", 0, 14)),
    "professor": (
        "orange",
        _moving(PROFESSOR, "x.....................x xx...................xx", 0, 6),
    ),
    "moth": ("violet", _moving(MOTH, "--.....................-- -.......................-", 0, 1)),
    "scrawl": ("violet", _moving(SCRAWL, "..#-..#-...-#-...-#..-#..", 0, 15)),
}
