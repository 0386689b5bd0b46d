"""What there is to do next in the workshop: Pip's line, and a list of steps."""

from game.rules.guessing import SURE
from game.services.symbol_sets import SymbolSet
from game.ui import theme
from game.ui.art.icons import ICONS
from game.ui.box import Box
from game.ui.cells import fit_sprite
from game.ui.controls import Action
from game.ui.widgets import Widgets
from nn.digits.reading import Reading
from nn.digits.training.symbol_classes import FEWEST_CLASSES

from .board import ENOUGH


def advise(symbols: SymbolSet, label: str, reading: Reading | None, blank: bool) -> tuple[str, str]:
    """A mood, and a line. `label` is the chosen symbol's."""
    if reading and reading.text is None:
        return "puzzled", "None of these? If it is one, choose its symbol and add it."
    if reading:
        mood = "sure" if reading.confidence >= SURE else "watching"
        return mood, f"I see {reading.text}. Wrong? Choose its symbol, and add it."
    if not symbols.classes:
        return "sure", "Teach me letters, shapes or another script!"
    if not blank:
        return "watching", f"Press Space to add it as {label}."
    if not symbols.is_saved:
        return "worried", "I can't save! New drawings last only until you quit."
    if symbols.is_learnt:
        return "cheering", "I've learnt them! Draw one, or play with P."
    if len(symbols.classes) < FEWEST_CLASSES:
        return "calm", "Name two or more symbols with N."
    counts = {name: len(symbols.of(name)) for name in symbols.classes}
    if counts[label] < ENOUGH:
        return "calm", f"Draw {label}: {ENOUGH - counts[label]} more, each a little different."
    if short := [name for name in symbols.classes if counts[name] < ENOUGH]:
        return "calm", f"Good. Now choose {short[0]} with → and draw that."
    return "sure", "Your examples have changed. Press T." if symbols.model else "Ready! Press T."


def is_ready(symbols: SymbolSet) -> bool:
    """To be trained on."""
    counts = [len(symbols.of(label)) for label in symbols.classes]
    return len(counts) >= FEWEST_CLASSES and min(counts) >= ENOUGH


def draw_steps(ui: Widgets, box: Box, symbols: SymbolSet) -> None:
    """What there is to do before there are any bars, with a tick for what is done."""
    steps = {
        "Name two or more symbols": len(symbols.classes) >= FEWEST_CLASSES,
        f"Draw {ENOUGH} of each": is_ready(symbols),
        "Train, and the bars are yours": False,
    }
    rows = box.middle(box.w, min(box.h, 76 * len(steps))).rows(len(steps))
    for number, ((words, is_done), row) in enumerate(zip(steps.items(), rows, strict=True), 1):
        mark, text = row.cut_left(28, 10)
        mark = mark.cut_top(28)[0]
        if is_done:
            fit_sprite(ui.paint, ICONS["tick"], mark, theme.ACCENT)
        else:
            ui.paint.text(str(number), mark, theme.TITLE, theme.WARM, "centre", bold=True)
        ui.paint.paragraph(words, text, 19, theme.MUTED if is_done else theme.TEXT)


def draw_invitation(ui: Widgets, box: Box, symbols: SymbolSet, ask_names: Action) -> None:
    """For a set that has no symbols yet."""
    ui.paint.plate(box, theme.ACCENT)
    note, rest = box.inset(theme.WIDE).cut_bottom(24)
    start, steps = rest.cut_bottom(52, 0)
    draw_steps(ui, steps, symbols)
    ui.button(start, ("Name them", "N", ask_names), primary=True, icon="play")
    ui.shortcut("Enter", ask_names)
    ui.paint.text("Or drop a drawings file here.", note, colour=theme.MUTED, align="centre")
