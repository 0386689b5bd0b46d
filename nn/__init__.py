"""Neural networks in plain numpy, with backpropagation by hand.

Read in this order: layers, losses, network, optimisers, training, convolution. For reading digits,
and ready-made recipes, see `nn.digits`.
"""

from .convolution import Convolution, MaxPool
from .gradient_check import check_gradients
from .layers import Abs, Dense, Dropout, Flatten, Layer, ReLU, Sigmoid, Tanh
from .losses import cross_entropy, softmax
from .metrics import accuracy
from .network import Network
from .optimisers import SGD, Adam, Momentum, Muon
from .training import Plan, Progress, learn, train

__all__ = [
    "SGD",
    "Abs",
    "Adam",
    "Convolution",
    "Dense",
    "Dropout",
    "Flatten",
    "Layer",
    "MaxPool",
    "Momentum",
    "Muon",
    "Network",
    "Plan",
    "Progress",
    "ReLU",
    "Sigmoid",
    "Tanh",
    "accuracy",
    "check_gradients",
    "cross_entropy",
    "learn",
    "softmax",
    "train",
]
