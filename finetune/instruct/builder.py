"""Assemble a stage's dialogues from the corpus and the generated tasks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from assistant.chat.findings import FINDINGS, IMPLIED_BY, Finding, claims
from assistant.corpora import READERS, Record
from assistant.model.prompt import CLAIMS, describe, sentence_job
from assistant.reports.cleaning import clean
from assistant.reports.labeler import label
from assistant.reports.support import CLAIM_OF, Claims
from finetune.instruct import answers, corrections, sentences
from finetune.instruct.dialogue import Dialogue, Turn
from finetune.instruct.drafts import draft
from finetune.instruct.turns import TurnWriter, deal
from finetune.recipe import Mix

FindingsOf = Callable[[Record], dict[str, Finding] | None]
"""What serving would read from a record's image: None if it is no frontal chest film."""

FLIPPED_SHARE = 0.25
SHIFTED_SHARE = 0.7
FRAMED_SHARE = 0.3
TURNS_PER_TEXT_DIALOGUE = 8
SENTENCES_PER_DIALOGUE = 3
REPORTS_SAMPLED = 5_000


@dataclass
class _Host:
    """A dialogue that further turns can be added to."""

    dialogue: Dialogue
    claims: Claims
    record: Record | None = None


class Builder:
    def __init__(self, records: Sequence[Record], findings_of: FindingsOf, seed: str) -> None:
        self.records, self.findings_of = records, findings_of
        self.random = Random(seed)
        self.writer = TurnWriter(self.random)
        reported = [record for record in records if record.report]
        self.reported = self.random.sample(reported, min(len(reported), REPORTS_SAMPLED))

    def build(self, mix: Mix) -> list[Dialogue]:
        """The dialogues, in training order."""
        count = mix.examples.get
        given = self._given(mix)
        chests = list(islice(self._chest_hosts(), count("report", 0)))
        asked = count("finding", 0) + count("request", 0) + count("correction", 0)
        texts = [self._text_host() for _ in range(-(-asked * 3 // 10 // TURNS_PER_TEXT_DIALOGUE))]
        hosts = chests + texts or [self._text_host()]
        for host in self.random.choices(hosts, k=count("finding", 0)):
            labels = host.record.labels if host.record else {}
            host.dialogue.threads.append(self.writer.question(host.claims, labels))

        free = [self.writer.request() for _ in range(count("request", 0))]
        edits = islice(corrections.examples(self.random), count("correction", 0))
        free += [self._framed(Turn(text, f"Edit {change}", "correction")) for text, change in edits]
        others = [dialogue for stream in given for dialogue in stream]
        for turn in free:
            # Requests come with CT and MRI too, and the tag must not depend on the image.
            elsewhere = others and self.random.random() < (
                0.05 if turn.task == "correction" else 0.3
            )
            host_dialogue = (
                self.random.choice(others) if elsewhere else self.random.choice(hosts).dialogue
            )
            self._attach(turn, host_dialogue)

        streams = [
            *given,
            [host.dialogue for host in chests],
            [host.dialogue for host in hosts[len(chests) :]],
        ]
        streams += [self._sentence_dialogues(job, count(job, 0)) for job in ("plain", "impression")]
        return interleaved(streams, self.random)

    def _given(self, mix: Mix) -> list[list[Dialogue]]:
        streams = []
        for source in dict.fromkeys(record.source for record in self.records):
            records = [record for record in self.records if record.source == source]
            passes = mix.passes.get(source, 0 if source in READERS else mix.own_passes)
            stream, copies = [], mix.shifted_copies if passes > 1 else 0
            for record in (
                r for each in answers.repeated(records, passes, self.random) for r in each
            ):
                threads = answers.question_threads(record, mix.passes, self.random)
                threads = [list(map(self._framed, thread)) for thread in threads]
                threads += answers.conversation_threads(record)
                if record.report and not self.findings_of(record):
                    threads += answers.whole_report(record, self.writer.report_request())
                if threads:
                    stream.append(self._dialogue(record, threads, copies))
            streams.append(stream)
        return streams

    def _framed(self, turn: Turn) -> Turn:
        """Greetings and thanks come with every task, so that they point to none."""
        if self.random.random() >= FRAMED_SHARE:
            return turn
        return replace(turn, message=self.writer.wordings.frame(turn.message))

    def _dialogue(self, record: Record, threads: list[list[Turn]], copies: int) -> Dialogue:
        context = record.context
        if context is None:
            context = describe(claims(self.findings_of(record) or {}), clean(record.indication))
        shift = copies and self.random.random() < SHIFTED_SHARE
        alteration = f"shifted {self.random.randrange(copies)}" if shift else ""
        return Dialogue(record.images[0], context, threads, alteration)

    def _chest_hosts(self) -> Iterator[_Host]:
        """Films with their drafts. Three in five state a finding, as those have more to teach."""
        labelled = [record for record in self.records if record.labels and not record.report]
        pool = self.reported + self.random.sample(
            labelled, min(len(labelled), len(self.reported) // 4)
        )
        read = [(record, found) for record in pool if (found := self.findings_of(record))]
        stating = [pair for pair in read if set(claims(pair[1]).values()) - {"absent"}]
        decks = deal(read, self.random), deal(stating or read, self.random)
        while read:
            record, findings = next(decks[self.random.random() < 0.5])
            claimed = claims(findings)
            if self.random.random() < FLIPPED_SHARE:
                claimed = self._flipped(claimed)
            report = draft(record.findings, claimed, self.random)
            turn = Turn(self.writer.report_request(), f"Report {report}", "report")
            indication = clean(record.indication) if self.random.random() < 0.5 else ""
            dialogue = Dialogue(record.images[0], describe(claimed, indication), [[turn]])
            yield _Host(dialogue, claimed, record)

    def _flipped(self, claimed: Claims) -> dict[str, str]:
        """Other statuses for the same film, as after a correction: the text must follow them."""
        flipped = dict(claimed)
        for name in self.random.sample(FINDINGS, self.random.randint(1, 3)):
            flipped[name] = self.random.choice(CLAIMS)
        stated = {name for name, claim in flipped.items() if claim != "absent"}
        return {
            name: claim
            for name, claim in flipped.items()
            if claim != "absent" or stated.isdisjoint(IMPLIED_BY.get(name, ()))
        }

    def _text_host(self) -> _Host:
        """A chat with no image: a pasted report gives the statuses, or there is nothing yet."""
        claimed: Claims = {}
        if self.reported and self.random.random() < 0.85:
            stated = label(self.random.choice(self.reported).report)
            claimed = self._flipped({n: CLAIM_OF[stated[n]] for n in FINDINGS if n in stated})
        return _Host(Dialogue(None, describe(claimed)), claimed)

    def _attach(self, turn: Turn, dialogue: Dialogue) -> None:
        """Add a turn, a fifth of the time after a question, which is the history a chat shows."""
        lone = [
            thread
            for thread in dialogue.threads
            if len(thread) == 1 and thread[0].reply.startswith(("Answer", "Describe", "Define"))
        ]
        if lone and self.random.random() < 0.2:
            self.random.choice(lone).append(turn)
        else:
            dialogue.threads.append([turn])

    def _sentence_dialogues(self, job: str, count: int) -> list[Dialogue]:
        if not count:
            return []
        examples = {"plain": sentences.plain_examples, "impression": sentences.impression_examples}
        reports = [clean(record.report) for record in self.reported]
        threads = [
            [Turn(sentence_job(job, sentence), target, job)]
            for sentence, target in islice(examples[job](self.random, reports), count)
        ]
        starts = range(0, len(threads), SENTENCES_PER_DIALOGUE)
        return [Dialogue(threads=threads[at : at + SENTENCES_PER_DIALOGUE]) for at in starts]


def interleaved(streams: Sequence[Sequence[Dialogue]], random: Random) -> list[Dialogue]:
    """Merge streams so that each keeps its order and is spread evenly over the whole."""
    spread = [
        ((index + random.random()) / len(stream), dialogue)
        for stream in streams
        for index, dialogue in enumerate(stream)
    ]
    return [each for _, each in sorted(spread, key=lambda pair: pair[0]) if each.threads]
