"""The arrays that flow through a network.

The batch is always the last axis: (features, batch) or (channels, height, width, batch). One
column is one sample, as in the textbooks, and the same pixel of every sample lies in one run of
memory, which is what makes convolution quick.
"""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]
