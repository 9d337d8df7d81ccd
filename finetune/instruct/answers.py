"""Dialogues from what a data set already holds: questions, conversations, unfiltered reports."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from assistant.corpora import Question, Record
from assistant.reports.cleaning import clean
from finetune.instruct.dialogue import Turn
from finetune.instruct.turns import as_typed

CHAINED_SHARE = 0.15
DECLINED_SHARE = 0.3
# SLAKE asks these. Only a benchmark, which forces the "Answer" tag, may get them answered.
ADVICE = re.compile(r"\b(treat|prevent|cure)", re.IGNORECASE)
# Replies as `data instruct` writes them. "Check the left base" is no tag, so the rest must fit too.
TAGGED = re.compile(
    r"(Answer|Edit|Define) \S.*|Report (Findings|Impression):.*|(Describe|Detail|Decline) \w+"
    r"|Simplify|Summarize|Check|Undo|Explain",
    re.DOTALL,
)


def answer_turn(question: Question, source: str, random: Random | None = None) -> Turn:
    answer = question.answer[:1].upper() + question.answer[1:]
    message = as_typed(question.text, random) if random and random.random() < 0.4 else question.text
    advice = ADVICE.search(question.text)
    if advice and random and random.random() < DECLINED_SHARE:
        return Turn(message, "Decline treatment", "request")
    return Turn(message, f"Answer {answer}", source, given="Answer" if advice else "")


def question_threads(
    record: Record, passes: Mapping[str, float], random: Random
) -> list[list[Turn]]:
    """Most questions stand alone, as in a benchmark. Some follow another, as in a chat."""
    threads: list[list[Turn]] = []
    for question in random.sample(record.questions, len(record.questions)):
        if random.random() >= passes.get(f"{record.source}/{question.kind}", 1):
            continue
        turn = answer_turn(question, record.source, random)
        if threads and len(threads[-1]) == 1 and random.random() < CHAINED_SHARE:
            threads[-1].append(turn)
        else:
            threads.append([turn])
    return threads


def conversation_threads(record: Record) -> list[list[Turn]]:
    turns = [
        Turn(asked, reply if TAGGED.fullmatch(reply) else f"Answer {reply}", record.source)
        for asked, reply in record.conversation
    ]
    return [turns] if turns else []


def whole_report(record: Record, request: str) -> list[list[Turn]]:
    """The cleaned report as it is: the target where no head says what may be stated."""
    sections = {"Findings": clean(record.findings), "Impression": clean(record.impression)}
    report = "\n".join(f"{name}: {text}" for name, text in sections.items() if text)
    return [[Turn(request, f"Report {report}", "report")]] if report else []


def repeated(records: Sequence[Record], passes: float, random: Random) -> list[list[Record]]:
    """One list for each pass; a fraction of a pass is a sample."""
    whole, fraction = divmod(passes, 1)
    counts = [len(records)] * int(whole) + [round(fraction * len(records))] * (fraction > 0)
    return [random.sample(records, count) for count in counts]
