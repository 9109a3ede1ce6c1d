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
CLASSES = ["humanities", "primary", "reading", "science", "technical"]
BROAD: list[Stage] = [
    SEMEVAL
    | {"films": 1000, "nq301": 1100, "evouna": 500, "truthfulqa": 600}
    | dict.fromkeys(CLASSES, 2800)
    | {"contrasts": 2000, "rubrics": 2600, "cases": 2000, "written": 1000, "forged": 2000, "padded": 600},
    SEMEVAL
    | {"films": 300, "nq301": 260}
    | dict.fromkeys(CLASSES, 850)
    | {"contrasts": 700, "rubrics": 1000, "cases": 600, "forged": 1000, "padded": 300},
]

# Each run starts from the base model, and the result is their weighted mean. By itself the broad run is too lenient
# for real markers, and the other knows no rubrics.
RUNS = [(0.6, REAL), (0.4, BROAD)]
