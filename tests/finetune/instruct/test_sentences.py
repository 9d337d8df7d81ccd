from itertools import islice
from random import Random

import pytest

from assistant.reports import glossary
from assistant.reports.impression import LEFT_OUT, keeps
from assistant.reports.plain import faithful, prepare
from finetune.instruct.sentences import impression_examples, plain_examples


def take(examples, reports=(), count=300):
    return list(islice(examples(Random(0), reports), count))


@pytest.mark.parametrize("examples", [plain_examples, impression_examples])
def test_streams_are_seeded_filled_in_and_without_repeats(examples):
    pairs = take(examples)
    assert pairs == take(examples)
    assert len(dict(pairs)) == len(pairs)
    assert not any(set("{}|$") & set(sentence) for sentence, _ in pairs)


@pytest.mark.parametrize("examples", [plain_examples, impression_examples])
def test_real_reports_are_used(examples):
    assert "Odd little nodule." in dict(take(examples, ["Findings: Odd little nodule."], 40))


def test_plain_pairs_are_what_serving_sends_and_accepts():
    for sentence, target in take(plain_examples):
        assert prepare(sentence) == [sentence]
        assert faithful(sentence, target), sentence


def test_a_long_stream_teaches_every_substitute():
    taught = {
        token.entry
        for sentence, _ in take(plain_examples, count=8000)
        for token in glossary.tokens(sentence)
    }
    assert [e.term for e in glossary.entries() if e.substitute() and e not in taught] == []


def test_impression_targets_pass_the_check():
    pairs = take(impression_examples)
    lines = [pair for pair in pairs if pair[1] != LEFT_OUT]
    assert 0.5 < len(lines) / len(pairs) < 0.9
    assert all(keeps(*pair) for pair in lines)
