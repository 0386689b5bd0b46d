import numpy as np

from game.services.trainer import Job, train
from nn.digits.training.recipes import CUSTOM


def test_the_rival_takes_the_same_test_even_in_a_folder_named_mnist(mnist, shipped, tmp_path):
    some = mnist.train[:300]
    (tmp_path / "MNIST").mkdir()
    np.savez(tmp_path / "MNIST" / "shifted.npz", x=some.images, y=(some.labels + 1) % 10)
    job = Job(CUSTOM, tmp_path / "MNIST", in_use=shipped, watched=False)
    assert train(lambda news: None, job).rival_accuracy < 0.1
