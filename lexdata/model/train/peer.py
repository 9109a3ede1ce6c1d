"""Converts an unpacked model for transformers.js, as the peer of `./build.sh bench peers`: see docs/performance.md."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

import numpy
import torch
from onnxruntime.quantization import QuantType, quant_pre_process, quantize_dynamic
from tokenizers import processors
from torch import Tensor
from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

from export import named_linears, named_norms
from network import Network, distance_rows
from recipe import VERDICTS
from vocabulary import PAD, SEPARATOR, START, Piece, tokeniser_of

HEAD_WIDTH = 64
MARKS = ["[PAD]", "[CLS]", "[SEP]", "[UNK]"]


def empty_network(described: dict[str, Any]) -> Network:
    """A DeBERTa-v3 of the file's sizes."""
    config = DebertaV2Config(
        vocab_size=described["pieces"],
        hidden_size=described["width"],
        pooler_hidden_size=described["width"],
        intermediate_size=described["inner"],
        num_hidden_layers=described["layers"],
        num_attention_heads=described["width"] // HEAD_WIDTH,
        id2label=dict(enumerate(VERDICTS)),
        pad_token_id=PAD,
        relative_attention=True,
        position_buckets=256,
        position_biased_input=False,
        pos_att_type=["p2c", "c2p"],
        share_att_key=True,
        norm_rel_ebd="layer_norm",
    )
    return DebertaV2ForSequenceClassification(config).eval()


def load_weights(network: Network, folder: Path, longest: int) -> None:
    def floats(name: str) -> Tensor:
        return torch.from_numpy(numpy.fromfile(folder / name, "<f4"))

    def matrix(name: str) -> Tensor:
        scales = floats(f"{name}.scales")[:, None]
        return torch.from_numpy(numpy.fromfile(folder / f"{name}.values", "i1")).view(len(scales), -1) * scales

    network.get_input_embeddings().weight.copy_(matrix("words"))
    # The file lacks the distances that are longer than any input.
    distances = network.deberta.encoder.rel_embeddings.weight.zero_()
    distances[distance_rows(network, torch.arange(1 - longest, longest + 1))] = matrix("distances")
    for name, linear in named_linears(network).items():
        linear.load_state_dict({"weight": matrix(name), "bias": floats(f"{name}.bias")})
    for name, norm in named_norms(network).items():
        norm.load_state_dict({"weight": floats(f"{name}.gain"), "bias": floats(f"{name}.bias")})


def write_tokeniser(described: dict[str, Any], folder: Path) -> None:
    reserved = [Piece(text, 0, 0) for text in MARKS + [f"<0x{byte:02X}>" for byte in range(256)]]
    listed = zip(described["spellings"], described["scores"], strict=True)
    tokeniser = tokeniser_of(reserved + [Piece(text, score / 64, 0) for text, score in listed])
    pad, start, separator = (tokeniser.id_to_token(piece) for piece in (PAD, START, SEPARATOR))
    tokeniser.post_processor = processors.TemplateProcessing(
        single=[start, "$A", separator],
        pair=[start, "$A", separator, "$B", separator],
        special_tokens=[(start, START), (separator, SEPARATOR)],
    )
    tokeniser.save(str(folder / "tokenizer.json"), pretty=False)
    settings = {"tokenizer_class": "PreTrainedTokenizer", "pad_token": pad, "model_max_length": described["longest"]}
    (folder / "tokenizer_config.json").write_text(json.dumps(settings), encoding="utf-8")


def write_onnx(network: Network, path: Path) -> None:
    inputs = {name: torch.ones(2, 9, dtype=torch.long) for name in ("input_ids", "attention_mask")}
    with tempfile.TemporaryDirectory() as scratch:
        unrounded, folded = Path(scratch) / "model.onnx", Path(scratch) / "folded.onnx"
        torch.onnx.export(
            network,
            tuple(inputs.values()),
            unrounded,
            input_names=list(inputs),
            output_names=["logits"],
            dynamic_axes={name: {0: "batch", 1: "pieces"} for name in inputs} | {"logits": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
        # This works out the projections of the distances, which gistmark too does only once. Left to the browser, they
        # would save a third of the download, but double the memory and delay the first verdict by half.
        quant_pre_process(unrounded, folded, skip_symbolic_shape=True)
        # Signed weights are the quicker in wasm. Natively, their products overflow on some x86 processors.
        quantize_dynamic(folded, path, per_channel=True, weight_type=QuantType.QInt8)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="the folder that `gistmark train unpack` wrote")
    parser.add_argument("output", type=Path, help="the folder for transformers.js")
    options = parser.parse_args()
    fields = json.loads((options.export / "model.json").read_text(encoding="utf-8"))
    described = {name.lower(): value for name, value in fields.items()}
    network = empty_network(described)
    load_weights(network, options.export, described["longest"])
    (options.output / "onnx").mkdir(parents=True, exist_ok=True)
    network.config.save_pretrained(options.output)
    write_tokeniser(described, options.output)
    write_onnx(network, options.output / "onnx/model_quantized.onnx")


if __name__ == "__main__":
    main()
