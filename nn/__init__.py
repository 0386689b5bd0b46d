"""Neural networks in plain numpy, with backpropagation by hand.

Read in this order: layers, losses, network, optimisers, training, convolution.
"""

from .convolution import Convolution, MaxPool
from .layers import Dense, Flatten, Layer, ReLU, Sigmoid, Tanh
from .losses import cross_entropy, softmax
from .metrics import accuracy
from .network import Network
from .optimisers import SGD, Adam, Momentum, Muon
from .training import Plan, Progress, train

__all__ = [
    "SGD",
    "Adam",
    "Convolution",
    "Dense",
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
    "cross_entropy",
    "softmax",
    "train",
]
