"""The manual's examples, as scripts that check their own results."""

import re

from nn.digits.shipped import ROOT
from tests.nn.digits.files import picture, write

CHECKS = {
    "library.md": """
assert reading.text == "7" and model.card.accuracy > 0.985
assert len(mine) == 40 and len(mine.skipped) == 1 and result.accuracy > 0.8
assert outcome.curve.points
assert digits.read("photo.jpg", parity).text == "odd"
assert digits.evaluate(parity, questions).accuracy > 0.95
assert set(outputs[-1].ravel()) <= {0, 1.25} and error < 1e-5
""",
    "how-it-works.md": """
assert nn.accuracy(net(test.images.transpose(1, 2, 0) / 255).argmax(axis=0), test.labels) > 0.95
assert losses_after.mean() < losses.mean()
assert error.shape == (28, 28, 64) and nn.check_gradients(net, x) < 1e-5

# How the manual of 1.0.0 loaded MNIST.
from digit_dash import main
from digit_dash.nn.digits.formats.binary import load_mnist
assert np.array_equal(load_mnist(main.ROOT / "digits_dataset", "t10k").images, test.images)
""",
}


def script(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return "\n".join([*re.findall(r"```python\n(.*?)```", text, re.DOTALL), CHECKS[page]])


def write_files(folder, mnist):
    """Those that the examples open."""
    images, labels = mnist.test.images, mnist.test.labels
    files = {f"my_folder/{labels[row]}/{row}.png": picture(images[row]) for row in range(40)}
    write(folder, files | {"my_folder/notes.txt": b"Mine", "photo.jpg": picture(images[0], "JPEG")})
