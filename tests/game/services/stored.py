"""What the tests of the user's folder share."""

from game.services.history import Score
from game.services.places import ROOT
from nn.digits.formats.drawings import Drawing
from nn.digits.synthetic.handwriting import model_digit

VERSION_1 = ROOT / "tests" / "version1"


def score(points, unranked=""):
    return Score("classic", points, "2027-03-04T10:00:00", "shipped", unranked)


def add_score(user, points, unranked=""):
    return user.scores.add(score(points, unranked), ((7, 1.5, points),), user.now())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def read_everything(user):
    user.players.all()
    return user.settings.now, user.scores.history().scores, user.taught.all(), user.shelf.all()


def write_everything(user, model):
    user.settings.change(sound=True)
    user.practice.note("Add to 5", "2 + 2", 1, 740_000)
    user.storm.award("normal", "Dusk Meadow", 2)
    add_score(user, 5)
    user.taught.add(Drawing(model_digit(3), "3"), user.now())
    user.shelf.replace_personal(model)
    return user.shelf.add(model)
