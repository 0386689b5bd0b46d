"""Looking inside a model, and meddling with it. Nothing here changes the model that it is given.

`overview` shows every layer at once. `neuron`, `switches` and `census` take single neurons apart;
`untrained`, `stepping` and `mapping` slow learning down; `damage` and `fooling` break a reading.
"""

from .overview import FADES, Stage, evidence, first_weights, stages

__all__ = ["FADES", "Stage", "evidence", "first_weights", "stages"]
