"""Every setting of a run."""

BASE = "cross-encoder/nli-deberta-v3-xsmall"
BASE_REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
SEED = 1

# The model's outputs, in order.
VERDICTS = ["correct", "partial", "contradictory", "incorrect"]

# In word pieces. core/internal/judge/entail cuts a lead to the same length.
VOCABULARY_SIZE = 24_000
LONGEST_INPUT = 160
LONGEST_LEAD = 56

# From this layer on, counting from 0, the lead is left out but for its last pieces, as in core/internal/judge/encoder.
SKIMMED_FROM = 8
LEAD_KEPT = 2

# The rounding steps, in standard deviations of a row. Halving one costs a bit for each weight.
EMBEDDING_STEP = 0.56
WEIGHT_STEP = 0.38

BATCH_SIZE = 20
LEARNING_RATE = 7e-5
WARM_UP = 0.04
FROZEN_LAYERS = 3

# Sources whose references are so alike that reading a second one is wasted time.
ONE_REFERENCE = {"films", "nq301", "evouna", "forged", "padded"}

# A stage says how many rows of each source it has.
Stage = dict[str, int]

REAL: list[Stage] = [
    {"scientsbank": 4400, "beetle": 3300, "cases": 2000, "nq301": 900, "truthfulqa": 500, "films": 800, "evouna": 500}
    | {"forged": 1500, "padded": 400}
]

SEMEVAL = {"scientsbank": 4370, "beetle": 3500}
CLASSES = ["humanities", "primary", "science", "technical"]
BROAD: list[Stage] = [
    SEMEVAL
    | {"films": 500, "nq301": 800, "evouna": 300, "truthfulqa": 300, "saf": 600}
    | dict.fromkeys(CLASSES, 2600)
    | {"reading": 1200, "rubrics": 2000, "cases": 1000, "forged": 1500, "padded": 500},
    {"scientsbank": 3000, "beetle": 1500}
    | dict.fromkeys(CLASSES, 400)
    | {"rubrics": 500, "forged": 700, "padded": 200},
]

# Each run starts from the base model, and the result is their weighted mean. By itself the broad run is too lenient
# for real markers, and the other knows no rubrics.
RUNS = [(0.4, REAL), (0.6, BROAD)]
