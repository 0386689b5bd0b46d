"""A copy of the game that does nothing but save: python -m ... NAME ROUNDS.

It says when it is ready, waits for a line, and then prints the number of each round that is saved.
"""

import sys

import numpy as np

import nn
from game.services.history import Score
from game.services.places import user_path
from game.services.user_folder import UserFolder
from nn.digits.formats.drawings import Drawing
from nn.digits.model import Model

name, rounds = sys.argv[1], int(sys.argv[2])
user = UserFolder(user_path())
model = Model(nn.Network([nn.Flatten(), nn.Dense.random(784, 10, np.random.default_rng(0))]))
print("ready", flush=True)
input()
for number in range(rounds):
    mark = f"{name} {number}"
    user.practice.note("Add to 5", mark, 1, 740_000)
    user.storm.award("normal", mark, 3)
    user.scores.add(Score("classic", number, "2027-03-04T10:00:00", mark, ""), (), user.now())
    user.scores.history()
    user.taught.add(Drawing([np.eye(2)], "1", {"mark": mark}), user.now())
    user.settings.change(model=mark)
    user.shelf.replace_personal(model)
    user.players.save(user.player._replace(name=mark))
    print(number, flush=True)
