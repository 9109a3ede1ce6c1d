"""Rounds the trained network, and writes what `gistmark train pack` and the Go tests read."""

import json
import random
from pathlib import Path

import torch
from torch import Tensor, nn

from examples import Example, Row, encode, skimmed_of
from network import Network, distance_rows, logits_of, padded
from quantise import round_rows, round_with_feedback
from recipe import LONGEST_INPUT, SEED, WEIGHT_STEP
from vocabulary import RESERVED, Piece, tokeniser_of

CALIBRATION_BATCHES = 24
FINE_STEP = 0.04  # for the few small matrices
REFERENCE_PAIRS = 500
# Beside the held-out rows, for the tokeniser: characters with no piece, and words with very many.
ODD_ANSWERS = ["Δv = 3×10^8 ≈ ∞", "水 and вода", "x_1+x_2>=f(y)//2", "pneumonoultramicroscopic qzxjkv", "1,234.50€ 007"]


def named_linears(network: Network) -> dict[str, nn.Linear]:
    """By the names of lexdata/model/layout.go."""
    linears = {"pool": network.pooler.dense, "classify": network.classifier}
    for i, layer in enumerate(network.deberta.encoder.layer):
        attention = layer.attention.self
        linears |= {
            f"{i}.query": attention.query_proj,
            f"{i}.key": attention.key_proj,
            f"{i}.value": attention.value_proj,
            f"{i}.mix": layer.attention.output.dense,
            f"{i}.up": layer.intermediate.dense,
            f"{i}.down": layer.output.dense,
        }
    return linears


def named_norms(network: Network) -> dict[str, nn.LayerNorm]:
    norms = {"wordNorm": network.deberta.embeddings.LayerNorm, "distanceNorm": network.deberta.encoder.LayerNorm}
    for i, layer in enumerate(network.deberta.encoder.layer):
        norms[f"{i}.afterAttention"] = layer.attention.output.LayerNorm
        norms[f"{i}.afterFeedForward"] = layer.output.LayerNorm
    return norms


def input_moments(network: Network, batches: list[list[Example]]) -> dict[nn.Module, Tensor]:
    moments: dict[nn.Module, Tensor] = {}

    def note(linear: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(0, -2)
        moments[linear] = moments.get(linear, 0) + rows.T @ rows

    hooks = [linear.register_forward_pre_hook(note) for linear in named_linears(network).values()]
    for batch in random.Random(SEED).sample(batches, min(CALIBRATION_BATCHES, len(batches))):
        logits_of(network, padded([e.inputs[0] for e in batch], torch.device("cpu")), [e.skimmed for e in batch])
    for hook in hooks:
        hook.remove()
    return moments


def round_network(network: Network, batches: list[list[Example]]) -> dict[str, Tensor]:
    """Returns the tensors of the file, and leaves the network with the very weights that they stand for."""
    tensors: dict[str, Tensor] = {}

    def keep(name: str, weights: Tensor, rounded: tuple[Tensor, Tensor], rows: Tensor | slice = slice(None)) -> None:
        values, scales = rounded
        weights.copy_(values * scales[:, None])
        tensors[f"{name}.values"], tensors[f"{name}.scales"] = values[rows].to(torch.int8), scales[rows]

    words = network.get_input_embeddings()
    keep("words", words.weight, ((words.weight / words.scales[:, None]).round(), words.scales))
    distances = network.deberta.encoder.rel_embeddings.weight
    rounded = round_rows(distances, FINE_STEP * distances.std(dim=1))
    keep("distances", distances, rounded, distance_rows(network, torch.arange(1 - LONGEST_INPUT, LONGEST_INPUT + 1)))
    moments = input_moments(network, batches)
    for name, linear in named_linears(network).items():
        step = FINE_STEP if name in ("pool", "classify") else WEIGHT_STEP
        keep(name, linear.weight, round_with_feedback(linear.weight, step * linear.weight.std(dim=1), moments[linear]))
        tensors[f"{name}.bias"] = linear.bias
    for name, norm in named_norms(network).items():
        tensors[f"{name}.gain"], tensors[f"{name}.bias"] = norm.weight, norm.bias
    return tensors


def write_references(network: Network, pieces: list[Piece], rows: list[Row], path: Path) -> None:
    """The pieces and logits of the project's own texts, by the tokenizers and transformers libraries themselves.

    The logits with the lead skimmed are the trainer's.
    """
    tokeniser = tokeniser_of(pieces)
    own = [row for row in rows if row["source"] in ("cases", "science", "reading", "technical", "rubrics")]
    texts = [(row["lead"], row["answer"], row["references"][0]) for row in own]
    texts = [(lead, answer, reference) for lead, answer, reference in texts if len(lead.split()) < 30]
    texts = random.Random(SEED).sample(texts, REFERENCE_PAIRS - len(ODD_ANSWERS) - 1)
    texts += [("answer:", answer.lower(), "a key") for answer in ODD_ANSWERS]
    texts.append(("answer:", " ".join(["it goes on"] * 50), "a key"))  # reaches the longest distances
    with path.open("w", encoding="utf-8") as lines:
        for lead, answer, reference in texts:
            ids = encode(tokeniser, lead, answer, reference)
            logits = [round(logit, 4) for logit in network(torch.tensor([ids])).logits[0].tolist()]
            line: dict[str, object] = {
                "first": f"{lead} {answer}",
                "second": reference,
                "pieces": ids,
                "logits": logits,
            }
            skimmed = skimmed_of(tokeniser, lead)
            skimmed_logits = logits_of(network, torch.tensor([ids]), [skimmed])[0].tolist()
            line |= {"skimmed": skimmed, "skimmedLogits": [round(logit, 4) for logit in skimmed_logits]}
            print(json.dumps(line, ensure_ascii=False, separators=(",", ":")), file=lines)


@torch.no_grad()
def export(
    network: Network, pieces: list[Piece], batches: list[list[Example]], held_out: list[Row], origin: str, work: Path
) -> None:
    folder = work / "export"
    folder.mkdir(exist_ok=True)
    for name, tensor in round_network(network, batches).items():
        (folder / name).write_bytes(tensor.contiguous().numpy().tobytes())
    described = {
        "width": network.config.hidden_size,
        "inner": network.config.intermediate_size,
        "layers": network.config.num_hidden_layers,
        "pieces": len(pieces),
        "longest": LONGEST_INPUT,
        "origin": origin,
        "spellings": [piece.text for piece in pieces[RESERVED:]],
        "scores": [round(64 * piece.score) for piece in pieces[RESERVED:]],
    }
    (folder / "model.json").write_text(json.dumps(described), encoding="utf-8")
    write_references(network, pieces, held_out, work / "pytorch.jsonl")
