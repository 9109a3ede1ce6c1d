"""The training loop. It saves its state every few minutes, and goes on from there."""

import time
from pathlib import Path

import torch
from torch import Tensor, nn

from examples import Example
from network import Network, logits_of, padded
from recipe import FROZEN_LAYERS, LEARNING_RATE, VERDICTS, WARM_UP

CORRECT = VERDICTS.index("correct")
SAVE_EVERY = 180  # seconds


def trained_part(network: Network) -> nn.Module:
    return nn.ModuleList([*network.deberta.encoder.layer[FROZEN_LAYERS:], network.pooler, network.classifier])


def finetune(network: Network, batches: list[list[Example]], checkpoint: Path, device: torch.device) -> None:
    network.to(device).requires_grad_(False)
    trained = trained_part(network).requires_grad_(True)
    optimiser = torch.optim.AdamW(trained.parameters(), weight_decay=0, fused=True)
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, map_location=device)
        done = state["done"]
        trained.load_state_dict(state["trained"])
        optimiser.load_state_dict(state["optimiser"])
    saved, losses = time.monotonic(), []
    for step, batch in enumerate(batches[done:], done + 1):
        share = min(step / (WARM_UP * len(batches)), (len(batches) + 1 - step) / ((1 - WARM_UP) * len(batches)))
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * share
        logits = logits_of(network, padded(best_inputs(network, batch, device), device), [e.skimmed for e in batch])
        loss = loss_of(logits, torch.tensor([example.allowed for example in batch], device=device))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(trained.parameters(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if time.monotonic() - saved > SAVE_EVERY or step == len(batches):
            state = {"trained": trained.state_dict(), "optimiser": optimiser.state_dict(), "done": step}
            torch.save(state, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"batch {step} of {len(batches)}: loss {sum(losses) / len(losses):.3f}", flush=True)
            saved, losses = time.monotonic(), []
    network.cpu().requires_grad_(False)


@torch.no_grad()
def best_inputs(network: Network, batch: list[Example], device: torch.device) -> list[list[int]]:
    """A mark is for the reference that the answer meets best, which only the model can tell."""
    rivals = [ids for e in batch if len(e.inputs) > 1 for ids in e.inputs]
    skimmed = [e.skimmed for e in batch if len(e.inputs) > 1 for _ in e.inputs]
    logits = logits_of(network, padded(rivals, device), skimmed) if rivals else torch.empty(0, len(VERDICTS))
    chances = iter(logits.softmax(-1)[:, CORRECT].tolist())
    return [max(e.inputs, key=lambda _: next(chances)) if len(e.inputs) > 1 else e.inputs[0] for e in batch]


def loss_of(logits: Tensor, allowed: Tensor) -> Tensor:
    """The surprise at the marks, with that at correct-or-not counted again, since it matters most."""
    chances = logits.log_softmax(-1)
    is_correct = torch.arange(len(VERDICTS), device=logits.device) == CORRECT
    two_way = allowed[:, CORRECT, None] == is_correct
    surprise = sum(-chances.masked_fill(~mask, -torch.inf).logsumexp(-1).mean() for mask in (allowed, two_way))
    return torch.as_tensor(surprise) / 2
