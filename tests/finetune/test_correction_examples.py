import re
from collections import Counter, defaultdict
from itertools import islice
from random import Random

from assistant.reports.editing.operations import VERBS, parse
from finetune.instruct.corrections import examples


def sample(seed, count=600):
    return list(islice(examples(Random(seed)), count))


def test_the_stream_is_seeded():
    assert sample(1, 50) == sample(1, 50) != sample(2, 50)


def test_examples_are_varied_and_fully_filled():
    pairs = sample(0)
    assert len(set(pairs)) > 0.97 * len(pairs)
    assert not [pair for pair in pairs if re.search(r"<\w+>|[|{}]", " ".join(pair))]


def test_operations_parse_and_use_every_verb():
    stated = [operations for _, operations in sample(0) if operations != "unclear"]
    assert {operation.verb for text in stated for operation in parse(text)} == set(VERBS)


def test_numbers_are_copied_from_the_instruction():
    for instruction, operations in sample(3):
        assert set(re.findall(r"\d+", operations)) <= set(re.findall(r"\d+", instruction))


def test_many_terms_are_met_only_once_so_that_copying_must_be_learned():
    words = Counter(word for _, operations in sample(4, 3000) for word in operations.split())
    assert sum(count == 1 for count in words.values()) > 600


def test_a_wording_has_one_reading():
    def read(operations):
        return operations.lower().replace(",", "").replace("replace", "set").split()

    readings = defaultdict(set)
    for instruction, operations in sample(5, 8000):
        readings[instruction.lower().rstrip(".")].add(tuple(read(operations)))
    assert not {wording: found for wording, found in readings.items() if len(found) > 1}
