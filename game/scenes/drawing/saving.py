"""Saving a drawing, as its strokes and as a picture."""

from functools import partial

from game.rules.canvas import Canvas
from game.services import taught
from game.services.user_folder import UserFolder
from game.ui.slides import save_cells
from nn.digits.formats.drawings import Drawing


def save_drawing(user: UserFolder, canvas: Canvas) -> str:
    """Returns what to tell the player."""
    path, store = user.new_path("drawings"), user.store
    record = Drawing(canvas.strokes, None, {"width": canvas.brush}).to_json()
    saved = store.save_json(path.with_suffix(".jsonl"), taught.VERSION, record)
    saved = saved and store.save(path.with_suffix(".png"), partial(save_cells, canvas.cells))
    return f"Saved as {path}.png and .jsonl" if saved else "The drawing was not saved."
