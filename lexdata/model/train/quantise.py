"""Rounds a matrix to whole steps, with one step size to a row. zstd then stores a weight in about its entropy."""

import torch
from torch import Tensor

LARGEST = 127


def row_scales(weights: Tensor, steps: Tensor) -> Tensor:
    return torch.maximum(steps, weights.abs().amax(dim=1) / LARGEST).clamp(min=1e-8)


def round_rows(weights: Tensor, steps: Tensor) -> tuple[Tensor, Tensor]:
    """The whole numbers, and each row's scale."""
    scales = row_scales(weights, steps)
    return (weights / scales[:, None]).round(), scales


def round_with_feedback(weights: Tensor, steps: Tensor, moments: Tensor) -> tuple[Tensor, Tensor]:
    """Like round_rows, but later columns make up for the error of earlier ones (GPTQ: Frantar et al. 2023).

    moments is the sum of the outer products of the matrix's inputs.
    """
    scales = row_scales(weights, steps)
    order = moments.diagonal().argsort(descending=True, stable=True)
    moments = moments[order][:, order].double()
    moments += 0.01 * moments.diagonal().mean() * torch.eye(len(moments))
    spread = torch.linalg.cholesky(torch.linalg.inv(moments), upper=True).float()
    columns = (weights / scales[:, None]).T[order].contiguous()
    for i, column in enumerate(columns):
        rounded = column.round().clamp(-LARGEST, LARGEST)
        columns[i + 1 :].addr_(spread[i, i + 1 :], (rounded - column) / spread[i, i])
        column.copy_(rounded)
    return columns[order.argsort()].T.contiguous(), scales
