"""Prunes the base model's 128,000 word pieces to the lower-case ones that school English uses."""

import json
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tokenizers import Tokenizer, models, pre_tokenizers

# The ids that the Go tokeniser relies on: these four, then the 256 bytes, which spell whatever no piece does.
PAD, START, SEPARATOR, UNKNOWN = range(4)
RESERVED = 4 + 256
SPACE = "▁"


@dataclass(frozen=True)
class Piece:
    text: str
    # A log-probability in steps of 1/64, so that sums of them are exact and ties fall alike everywhere.
    score: float
    # The base model's id for the commonest way of writing it: "paris" takes the embedding of "Paris".
    base_id: int


def lower_case_pieces(base: Tokenizer) -> list[Piece]:
    listed = json.loads(base.to_str())["model"]["vocab"]
    pieces = [Piece(text, 0.0, base_id) for base_id, (text, _) in enumerate(listed[:RESERVED])]
    spellings: dict[str, list[tuple[float, int]]] = {}
    for base_id, (text, score) in enumerate(listed[RESERVED:], RESERVED):
        if score < 0 and (text.removeprefix(SPACE).isascii() or len(text) == 1):
            spellings.setdefault(text.lower(), []).append((score, base_id))
    for text, found in spellings.items():
        score = math.log(sum(math.exp(score) for score, _ in found))
        pieces.append(Piece(text, round(score * 64) / 64, max(found)[1]))
    return pieces


def tokeniser_of(pieces: list[Piece]) -> Tokenizer:
    # The reserved pieces are never read from the text: a space cannot occur inside a word.
    listed = [(" " + p.text if i < 4 else p.text, -64.0 if i < RESERVED else p.score) for i, p in enumerate(pieces)]
    tokeniser = Tokenizer(models.Unigram(listed, unk_id=UNKNOWN, byte_fallback=True))
    tokeniser.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokeniser


def prune(pieces: list[Piece], words: Counter[str], size: int) -> list[Piece]:
    """Keeps every single ASCII character, and the pieces that the words use most."""
    uses = [0.0] * len(pieces)
    for (_, count), spelt in zip(words.items(), tokeniser_of(pieces).encode_batch(list(words)), strict=True):
        for piece in spelt.ids:
            uses[piece] += count
    total = sum(uses)

    def merit(i: int) -> float:
        text = pieces[i].text
        if i < RESERVED or text == SPACE or (len(text.removeprefix(SPACE)) == 1 and text[-1].isascii()):
            return math.inf
        # The base model's own frequencies speak for the subjects that our texts lack.
        return uses[i] / total + 0.5 * math.exp(pieces[i].score)

    kept = sorted(range(len(pieces)), key=merit, reverse=True)[:size]
    return [pieces[i] for i in range(RESERVED)] + sorted((pieces[i] for i in kept if i >= RESERVED), key=spelling)


def spelling(piece: Piece) -> bytes:
    """The order in which the Go tokeniser searches."""
    return piece.text.encode()


def count_words(texts: Iterable[str]) -> Counter[str]:
    words: Counter[str] = Counter()
    for text in texts:
        words.update(text.lower().split())
    return words
