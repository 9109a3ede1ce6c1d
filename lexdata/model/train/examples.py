"""Turns the rows of `gistmark train pairs` into the recipe's batches."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from tokenizers import Tokenizer

from recipe import BATCH_SIZE, LEAD_KEPT, LONGEST_INPUT, LONGEST_LEAD, ONE_REFERENCE, VERDICTS, Stage
from vocabulary import SEPARATOR, START


class Row(TypedDict):
    source: str
    lead: str
    answer: str
    references: list[str]
    verdicts: list[str]
    heldOut: bool


@dataclass(frozen=True)
class Example:
    source: str
    # One input for each reference of the shortlist.
    inputs: list[list[int]]
    allowed: list[bool]
    skimmed: int


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def encode(tokeniser: Tokenizer, lead: str, answer: str, reference: str) -> list[int]:
    first, second, third = (tokeniser.encode(text).ids for text in (lead, answer, reference))
    return [START, *first[-LONGEST_LEAD:], *second, SEPARATOR, *third, SEPARATOR]


def skimmed_of(tokeniser: Tokenizer, lead: str) -> int:
    """How many of an input's pieces, after the first, the upper layers leave out."""
    return min(len(tokeniser.encode(lead).ids), LONGEST_LEAD) - LEAD_KEPT


def examples_of(rows: list[Row], tokeniser: Tokenizer) -> list[Example]:
    """Leaves out what would need windows, since a mark says nothing of one window."""
    examples = []
    for row in rows:
        references = row["references"][: 1 if row["source"] in ONE_REFERENCE else None]
        inputs = [encode(tokeniser, row["lead"], row["answer"], reference) for reference in references]
        if max(map(len, inputs)) <= LONGEST_INPUT:
            allowed = [verdict in row["verdicts"] for verdict in VERDICTS]
            examples.append(Example(row["source"], inputs, allowed, skimmed_of(tokeniser, row["lead"])))
    return examples


def plan_batches(examples: list[Example], stages: list[Stage], chance: random.Random) -> list[list[Example]]:
    """Every batch of a run. No example of a source comes again before all the others have come."""
    queues: dict[str, list[Example]] = {}
    batches = []
    for stage in stages:
        drawn = []
        for source, count in stage.items():
            pool = [example for example in examples if example.source == source]
            if not pool:
                raise SystemExit(f"the recipe names {source}, which has no rows")
            queue = queues.setdefault(source, [])
            while len(queue) < count:
                queue += chance.sample(pool, len(pool))
            drawn += queue[:count]
            del queue[:count]
        batches += of_like_length(drawn, chance)
    return batches


def of_like_length(examples: list[Example], chance: random.Random) -> list[list[Example]]:
    """Batches that need little padding."""
    chance.shuffle(examples)
    batches = []
    for start in range(0, len(examples), 40 * BATCH_SIZE):
        pool = sorted(examples[start : start + 40 * BATCH_SIZE], key=lambda example: max(map(len, example.inputs)))
        batches += [pool[first : first + BATCH_SIZE] for first in range(0, len(pool), BATCH_SIZE)]
    chance.shuffle(batches)
    return batches
