"""The base model, cut to our vocabulary and verdicts, and a forward pass that spares all idle work."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from quantise import round_rows
from recipe import EMBEDDING_STEP, SKIMMED_FROM, VERDICTS
from vocabulary import PAD, Piece

# A DebertaV2ForSequenceClassification. Its submodules have no static types.
Network = Any

STARTS_AS = {"correct": "entailment", "contradictory": "contradiction", "partial": "neutral", "incorrect": "neutral"}


def load_base(base: str, revision: str | None, pieces: list[Piece]) -> Network:
    network: Network = AutoModelForSequenceClassification.from_pretrained(base, revision=revision)
    config = network.config
    if config.model_type != "deberta-v2" or not config.share_att_key or config.position_biased_input:
        raise SystemExit(f"{base} is not a DeBERTa-v3 model, the only kind that gistmark runs")
    # The embeddings are rounded first and never trained, so the layers learn to read them as they will ship.
    kept = network.get_input_embeddings().weight.detach()[[piece.base_id for piece in pieces]]
    steps, scales = round_rows(kept, EMBEDDING_STEP * kept.std(dim=1))
    network.set_input_embeddings(nn.Embedding.from_pretrained(steps * scales[:, None]))
    network.get_input_embeddings().scales = scales
    labels = [config.label2id[STARTS_AS[verdict]] for verdict in VERDICTS]
    classifier = nn.Linear(config.hidden_size, len(VERDICTS))
    classifier.load_state_dict({name: value[labels] for name, value in network.classifier.state_dict().items()})
    network.classifier = classifier
    return network.eval()


def padded(inputs: list[list[int]], device: torch.device) -> Tensor:
    return nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids in inputs], batch_first=True).to(device)


def distance_rows(network: Network, distances: Tensor) -> Tensor:
    """The row of the relative embeddings for each distance from a key to its query."""
    encoder = network.deberta.encoder
    buckets: Tensor = make_log_bucket_position(distances, encoder.position_buckets, encoder.max_relative_positions)
    return buckets.long() + int(encoder.position_buckets)


def logits_of(network: Network, ids: Tensor, skimmed: list[int]) -> Tensor:
    """What network(ids) gives if nothing is skimmed, without dropout and with only the last layer's first row."""
    layers, is_padding = network.deberta.encoder.layer, ids == PAD
    hidden = network.deberta.embeddings.LayerNorm(network.get_input_embeddings()(ids))
    table = network.deberta.encoder.get_rel_embedding()
    for number, layer in enumerate(layers):
        if number == SKIMMED_FROM:
            hidden, is_padding = skim(hidden, is_padding, skimmed)
        distances = table[distance_rows(network, torch.arange(1 - hidden.shape[1], hidden.shape[1]))]
        padding = torch.where(is_padding, -torch.inf, 0.0)[:, None, None, :]
        wanted = hidden[:, :1] if layer is layers[-1] else hidden
        attended = attend(layer.attention.self, wanted, hidden, distances, padding)
        hidden = layer.attention.output.LayerNorm(wanted + layer.attention.output.dense(attended))
        hidden = layer.output.LayerNorm(hidden + layer.output.dense(functional.gelu(layer.intermediate.dense(hidden))))
    logits: Tensor = network.classifier(functional.gelu(network.pooler.dense(hidden[:, 0])))
    return logits


def skim(hidden: Tensor, is_padding: Tensor, skimmed: list[int]) -> tuple[Tensor, Tensor]:
    """Takes so many rows out of each input, after its first."""
    kept = [
        torch.cat([rows[:1], rows[1 + count : int((~padding).sum())]])
        for rows, padding, count in zip(hidden, is_padding, skimmed, strict=True)
    ]
    masks = [torch.zeros(len(rows), dtype=torch.bool, device=hidden.device) for rows in kept]
    pad = nn.utils.rnn.pad_sequence
    return pad(kept, batch_first=True), pad(masks, batch_first=True, padding_value=True)


def attend(attention: Any, wanted: Tensor, hidden: Tensor, distances: Tensor, padding: Tensor) -> Tensor:
    def heads(rows: Tensor) -> Tensor:
        return rows.unflatten(-1, (attention.num_attention_heads, -1)).transpose(-3, -2)

    query, key = heads(attention.query_proj(wanted)), heads(attention.key_proj(hidden))
    places = torch.arange(hidden.shape[1], device=hidden.device)
    distance = (places[: wanted.shape[1], None] - places + len(places) - 1).expand(*query.shape[:2], -1, -1)
    to_place = torch.einsum("bhid,hpd->bhip", query, heads(attention.key_proj(distances))).gather(-1, distance)
    from_place = torch.einsum("bhjd,hpd->bhjp", key, heads(attention.query_proj(distances))).gather(-1, distance.mT)
    scores = (query @ key.mT + to_place + from_place.mT) / (3 * query.shape[-1]) ** 0.5
    mixed: Tensor = (scores + padding).softmax(-1) @ heads(attention.value_proj(hidden))
    return mixed.transpose(1, 2).flatten(2)
