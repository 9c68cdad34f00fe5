"""CMA-ES, as in Hansen's tutorial (2016): a cloud of candidates that drifts towards low costs."""

import numpy as np


class Evolution:
    """Starts at the origin, with a spread of 1 in each direction."""

    def __init__(self, size, population, seed):
        self.mean, self._step, self._shape = np.zeros(size), 1.0, np.eye(size)
        self._random, self._population = np.random.default_rng(seed), population
        self._shape_path, self._step_path = np.zeros(size), np.zeros(size)

        shares = np.log((population + 1) / 2) - np.log(np.arange(1, population // 2 + 1))
        self._shares = shares / shares.sum()  # of the better half, best first
        self._parents = parents = 1 / (self._shares**2).sum()
        self._step_rate = (parents + 2) / (size + parents + 5)
        self._path_rate = (4 + parents / size) / (size + 4 + 2 * parents / size)
        self._from_path = 2 / ((size + 1.3) ** 2 + parents)
        from_parents = 2 * (parents - 2 + 1 / parents) / ((size + 2) ** 2 + parents)
        self._from_parents = min(1 - self._from_path, from_parents)
        self._damping = 1 + self._step_rate + 2 * max(0, np.sqrt((parents - 1) / (size + 1)) - 1)
        self._aimless_length = np.sqrt(size) * (1 - 1 / (4 * size) + 1 / (21 * size**2))

    def advance(self, cost):
        """Breed one generation. Only the order of its costs counts."""
        variances, axes = np.linalg.eigh(self._shape)
        draws = self._random.standard_normal((self._population, len(self.mean)))
        strides = draws @ (axes * np.sqrt(variances)) @ axes.T
        costs = [cost(self.mean + self._step * stride) for stride in strides]
        best = np.argsort(costs, kind="stable")[: len(self._shares)]

        stride = self._shares @ strides[best]
        self.mean = self.mean + self._step * stride
        self._shape_path = self._extend(self._shape_path, stride, self._path_rate)
        self._shape = (
            (1 - self._from_path - self._from_parents) * self._shape
            + self._from_path * np.outer(self._shape_path, self._shape_path)
            + self._from_parents * (strides[best].T * self._shares) @ strides[best]
        )
        # Steps that keep one direction grow, and steps that cancel out shrink.
        self._step_path = self._extend(self._step_path, self._shares @ draws[best], self._step_rate)
        excess = np.linalg.norm(self._step_path) / self._aimless_length - 1
        self._step *= np.exp(excess * self._step_rate / self._damping)

    def _extend(self, path, stride, rate):
        return (1 - rate) * path + np.sqrt(rate * (2 - rate) * self._parents) * stride
