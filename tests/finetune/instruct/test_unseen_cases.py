"""The text tasks' test cases must be new to a model that was trained on the generators."""

import re
from itertools import islice
from random import Random

from eval import benchmarks
from finetune.instruct import corrections
from finetune.instruct.turns import TurnWriter

DRAWS = 20_000


def bare(text):
    return " ".join(re.findall(r"\w+", text.lower()))


def test_no_test_case_is_a_training_wording():
    writer = TurnWriter(Random(0))
    turns = [turn for _ in range(DRAWS) for turn in (writer.request(), *writer.question({}, {}))]
    edits = islice(corrections.examples(Random(0)), DRAWS)
    trained = {bare(turn.message) for turn in turns} | {bare(message) for message, _ in edits}
    for name in ("turns", "corrections"):
        cases = benchmarks.load(name, benchmarks.Selection(split="test")).items
        # Counted, not shown: whoever mends the wordings must not read the cases.
        shared = sum(bare(case.question) in trained for case in cases)
        assert shared == 0, name
