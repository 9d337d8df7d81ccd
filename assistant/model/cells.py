"""Small networks that look for each finding in every cell of the film, and weigh the cells."""

import torch
from torch import Tensor, nn
from torch.nn import functional


class CellNetworks(nn.Module):
    def __init__(self, *, members: int, cells: int, width: int, hidden: int, scores: int) -> None:
        super().__init__()
        self.inner = nn.Parameter(torch.zeros(members, width, hidden))
        self.position = nn.Parameter(torch.zeros(members, cells, hidden))
        self.evidence = nn.Parameter(torch.zeros(members, hidden, scores))
        self.attention = nn.Parameter(torch.zeros(members, hidden, scores))

    def forward(self, cells: Tensor) -> Tensor:
        """(images, cells, width) to (images, members, scores)."""
        hidden = torch.einsum("icw,mwh->imch", cells, self.inner) + self.position
        hidden = functional.gelu(hidden)
        return ((hidden @ self.evidence) * (hidden @ self.attention).softmax(dim=2)).sum(dim=2)
