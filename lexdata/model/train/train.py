"""Fine-tunes and exports gistmark's language model. `./build.sh train` runs it: see docs/model.md."""

import argparse
import hashlib
import random
from pathlib import Path

import torch
from transformers import AutoTokenizer

import recipe
from examples import Row, examples_of, plan_batches, read_rows
from export import export
from finetune import finetune, trained_part
from network import load_base
from vocabulary import Piece, count_words, lower_case_pieces, prune, tokeniser_of


def choose_pieces(base: str, revision: str | None, rows: list[Row], corpus: Path) -> list[Piece]:
    words = count_words(path.read_text(encoding="utf-8") for path in sorted(corpus.glob("*.txt")))
    # Pupils' and teachers' words count for more than textbooks'.
    texts = {text for row in rows for text in (row["lead"], row["answer"], *row["references"])}
    words.update({word: 3 * count for word, count in count_words(sorted(texts)).items()})
    tokeniser = AutoTokenizer.from_pretrained(base, revision=revision).backend_tokenizer
    return prune(lower_case_pieces(tokeniser), words, recipe.VOCABULARY_SIZE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder with pairs.jsonl, for the checkpoint and the export")
    parser.add_argument("corpus", type=Path, help="a folder of prose, whose word pieces are kept")
    parser.add_argument("--base", default=recipe.BASE, help="the model to start from: a name on the hub, or a folder")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    torch.manual_seed(recipe.SEED)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    revision = recipe.BASE_REVISION if options.base == recipe.BASE else None

    pairs = options.work / "pairs.jsonl"
    rows = read_rows(pairs)
    pieces = choose_pieces(options.base, revision, rows, options.corpus)
    examples = examples_of([row for row in rows if not row["heldOut"]], tokeniser_of(pieces))
    mean: dict[str, torch.Tensor] = {}
    trained_on = 0
    for share, stages in recipe.RUNS:
        batches = plan_batches(examples, stages, random.Random(recipe.SEED))
        network = load_base(options.base, revision, pieces)
        # Only a run with the same batches and rates goes on from a checkpoint.
        settings = (options.base, recipe.EMBEDDING_STEP, recipe.LEARNING_RATE, recipe.FROZEN_LAYERS, batches)
        checkpoint = options.work / f"checkpoint-{hashlib.sha256(repr(settings).encode()).hexdigest()[:12]}.pt"
        finetune(network, batches, checkpoint, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
        mean = {name: mean.get(name, 0) + share * value for name, value in trained_part(network).state_dict().items()}
        trained_on += sum(map(len, batches))
    trained_part(network).load_state_dict(mean)

    origin = (
        f"{options.base}{'@' + revision if revision else ''}, fine-tuned by ./build.sh train on "
        f"{trained_on} rows of pairs.jsonl with SHA-256 {hashlib.sha256(pairs.read_bytes()).hexdigest()}"
    )
    export(network, pieces, batches, [row for row in rows if row["heldOut"]], origin, options.work)


if __name__ == "__main__":
    main()
