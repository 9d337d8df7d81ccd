import re
from collections import defaultdict
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import prompts
from assistant.reports import glossary
from finetune.instruct.answers import TAGGED
from finetune.instruct.turns import TurnWriter, Wordings, as_typed
from finetune.instruct.typing_habits import misspell

CLAIMS = {"cardiomegaly": "present", "pleural_effusion": "absent"}


def written(seed, count):
    writer = TurnWriter(Random(seed))
    requests = [writer.request() for _ in range(count)]
    return requests + [turn for _ in range(count) for turn in writer.question(CLAIMS, {})]


def templates(node):
    if isinstance(node, dict):
        return [each for child in node.values() for each in templates(child)]
    return node if isinstance(node, list) else []


def bare(message):
    return " ".join(re.findall(r"\w+", message.lower()))


@pytest.fixture(scope="module")
def turns():
    return written(0, 10_000)


def test_a_seed_gives_the_same_turns():
    assert written(1, 200) == written(1, 200) != written(2, 200)


@pytest.mark.parametrize("name", ["turns", "questions"])
def test_every_choice_and_slot_is_well_formed(name):
    wordings = Wordings(Random(0))
    for template in templates(prompts.load(name)):
        for _ in range(5):
            text = wordings.expand(template).format(term="", region="")
            assert not re.search(r"[|{}()]", text), template


def test_replies_are_tags_and_only_open_ended_ones_go_on(turns):
    assert {turn.reply for turn in turns if not turn.ends} == {"Report", "Answer"}
    assert all(TAGGED.fullmatch(turn.reply) for turn in turns if turn.ends)


def test_few_messages_come_twice(turns):
    assert len({turn.message for turn in turns}) > 0.85 * len(turns)


def test_no_message_is_taught_as_two_tasks(turns):
    tasks = defaultdict(set)
    for turn in turns:
        tasks[bare(turn.message)].add(turn.reply.split()[0])
    assert {message: tags for message, tags in tasks.items() if len(tags) > 1} == {}


def test_a_term_to_define_is_copied_and_nearly_always_found(turns):
    asked = [turn for turn in turns if turn.reply.startswith("Define ")]
    terms = [turn.reply.removeprefix("Define ") for turn in asked]
    assert all(t.lower() in turn.message.lower() for t, turn in zip(terms, asked, strict=True))
    assert sum(glossary.define(term) is not None for term in terms) > 0.95 * len(terms)


@settings(derandomize=True)
@given(st.text(min_size=1), st.integers())
def test_a_benchmark_question_keeps_every_word(question, seed):
    assert bare(as_typed(question, Random(seed))) == bare(question)


def test_a_statement_keeps_the_mark_that_makes_it_a_question():
    random = Random(0)
    assert all(as_typed("effusion present?", random).endswith("?") for _ in range(50))
    assert not all(as_typed("is there effusion?", random).endswith("?") for _ in range(50))


def test_a_slip_spares_slots_and_the_words_named():
    random = Random(0)
    slips = {misspell("define {term} <side> please", random, ["please"]) for _ in range(50)}
    assert len(slips) > 5
    assert all(slip.endswith(" {term} <side> please") for slip in slips)
