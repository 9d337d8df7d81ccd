"""One turn: carry out what the decoder decided. Nothing here changes the chat."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from functools import partial

from assistant.chat import chest_answers, quotes, refusals
from assistant.chat.drafts import DraftChecker
from assistant.chat.guard import checked_answer, projection_answer
from assistant.chat.knowledge import Knowledge
from assistant.chat.questions import is_question
from assistant.chat.reply import Reply, declined
from assistant.chat.speaker import Speaker, Utterance
from assistant.model.checkpoint import Checkpoint
from assistant.model.prompt import describe
from assistant.reports import asking, glossary
from assistant.reports.editing import Correction, correct, diff, names_a_change
from assistant.reports.impression import summarize
from assistant.reports.plain import simplify
from assistant.reports.review import contradictions
from assistant.reports.vocabulary import family

ON_THE_REPORT = ("edit", "simplify", "summarize", "check", "undo")
ON_THE_FINDINGS = ("describe", "detail", "explain")
UNREADABLE = ("not_radiology", "disoriented")

Stream = Generator[str, None, Reply]


@dataclass(frozen=True)
class Turn:
    message: str
    known: Knowledge
    guarded: bool
    checkpoint: Checkpoint
    speaker: Speaker

    def respond(self, utterance: Utterance) -> Stream:
        task, study = utterance.task, self.known.study
        checked = self.guarded and bool(self.checkpoint.manifest.findings)
        if (
            task in ("report", "answer")
            and self.guarded
            and study.view in UNREADABLE
            and (task == "report" or not self.known.report)
        ):
            reply = declined(refusals.NO_CHEST_REPORT[study.view])
        elif task == "report" and checked and self.known.findings:
            return replace((yield from self._draft(utterance)), task=task)
        elif task == "report" and (checked or study.view is None):
            reply = declined(refusals.NO_CHEST_REPORT[study.view])
        elif task in ("report", "answer") and not checked and study.view:
            return replace((yield from self._unchecked(utterance)), task=task)
        else:
            reply = self._decided(task, utterance)
        yield reply.text
        return replace(reply, task=task)

    def overruled(self, task: str) -> str | None:
        """The task that the decoder must do after all. Unguarded, it may not back out."""
        if task in ("edit", "undo") and is_question(self.message):
            return "answer"
        if task == "undo" and names_a_change(self.message):
            return "edit"  # or "the prior was in 2020" would cost the user their last correction
        if task in ON_THE_FINDINGS and self.known.study.view in ("other", "lateral"):
            return None if self.known.report else "answer"
        doable = task in ("report", "answer") or (task in ON_THE_REPORT and self.known.report)
        return None if self.guarded or doable or self.known.study.view is None else "answer"

    def _draft(self, utterance: Utterance) -> Stream:
        known = self.known
        checker = DraftChecker(known.claims, all_settled=not known.uncertain)
        report = yield from _joined(checker.check(utterance.pieces()))
        closing = f"\n\n{known.closing}"
        yield closing
        caveats = known.study.notes
        return Reply(
            report + closing, "report", None, caveats, report=report, fallbacks=checker.fallbacks
        )

    def _unchecked(self, utterance: Utterance) -> Stream:
        text = yield from _joined(utterance.pieces())
        caveats = (refusals.UNCHECKED_TEXT,) * self.guarded
        caveats += (refusals.CUT_SHORT,) * (not utterance.generation.stopped)
        if utterance.task == "report":
            return Reply(text, "report", caveats=caveats, report=text)
        return Reply(text, confidence=utterance.generation.confidence, caveats=caveats)

    def _decided(self, task: str, utterance: Utterance) -> Reply:
        known, message = self.known, self.message
        # "I found no contradiction" would read as "no" to "anything urgent?".
        if task == "check" and known.report and asking.asks_concern(message):
            return quotes.quote_topic(message, known) or chest_answers.describe("all", "", known)
        if task in ON_THE_REPORT:
            if known.report is None:
                return declined(refusals.NO_REPORT)
            return self._on_report(task, utterance, known.report)
        if task == "define":
            return _definition(utterance.body, message)
        if task == "answer" and known.report and (term := asking.term_asked(message)):
            return _definition(term, message)
        if task != "answer" and task not in ON_THE_FINDINGS:
            return quotes.decline(utterance.body, message, known)
        is_on_no_finding = task != "detail" and not asking.asked_in(message)
        if is_on_no_finding and (told := quotes.quote_topic(message, known)):
            return told
        return self._answer(task, utterance)

    def _answer(self, task: str, utterance: Utterance) -> Reply:
        known, manifest = self.known, self.checkpoint.manifest
        if known.study.view is None and known.report is None:
            return declined(refusals.NOTHING_YET)
        if task == "answer":
            answer, confidence = utterance.body, utterance.generation.confidence
            familiar = self.checkpoint.phrases.question_words
            tuned = bool(manifest.recipe.get("from"))
            return projection_answer(self.message, answer, known, tuned=tuned) or checked_answer(
                self.message, answer, confidence, known, manifest.answer_cuts, familiar
            )
        if not (known.findings or known.report):
            return declined(refusals.NO_CHEST_REPORT.get(known.study.view, refusals.UNCHECKED_TEXT))
        if task == "describe":
            return chest_answers.describe(utterance.body, self.message, known)
        if task == "detail":
            return chest_answers.detail(utterance.body, self.message, known)
        return chest_answers.explain(self.message, known)

    def _on_report(self, task: str, utterance: Utterance, report: str) -> Reply:
        if task == "edit" and is_question(self.message):
            return declined(f"{refusals.UNCHANGED} That reads as a question, not as a correction.")
        if task == "edit":
            correction = self._correction(utterance, report)
            if correction.refusal:
                return declined(f"{refusals.UNCHANGED} {correction.refusal}")
            edited, notes = correction.report, correction.notes
            return Reply(edited, "correction", caveats=notes, diff=correction.diff, report=edited)
        if task == "undo":
            if not (before := self.known.versions[-2]):
                return declined(f"{refusals.UNCHANGED} There is no earlier version of the report.")
            return Reply(before, "correction", diff=diff(report, before), report=before)
        if task == "simplify":
            plain = simplify(report, partial(self.speaker.rewrite, "plain"))
            caveats = tuple(self.known.closing.splitlines())
            return Reply(plain.text, "simplification", caveats=caveats, fallbacks=plain.fallbacks)
        if task == "summarize":
            summary = summarize(report, partial(self.speaker.rewrite, "impression"))
            caveats = tuple(self.known.closing.splitlines())
            return Reply(summary.text, "summary", caveats=caveats, fallbacks=summary.fallbacks)
        return Reply(self._review(report))

    def _correction(self, utterance: Utterance, report: str) -> Correction:
        def second_thoughts() -> list[str]:
            others = self.speaker.second_thoughts(utterance)
            return [each.body for each in others if each.task == "edit"]

        read_each = partial(self.speaker.read_each, "edit", describe(self.known.claims))
        return correct(
            report,
            utterance.body,
            self.message,
            confidence=utterance.generation.confidence,
            read_each=read_each,
            second_thoughts=second_thoughts,
        )

    def _review(self, report: str) -> str:
        flags = [f"- {flag.message}" for flag in contradictions(report)]
        lines = (
            ["Inside the report:", *flags]
            if flags
            else ["I found no contradiction inside the report."]
        )
        seen, stated = self.known.study.findings, self.known.claims
        disagreements = [
            f"- {finding.label}: the report has it {stated[name]}, but the image classifier gives "
            f"{finding.probability:.0%}."
            for name, finding in seen.items()
            if (finding.firm and stated.get(name) == "absent")
            or (finding.status == "absent" and self._firmly_stated(name))
        ]
        if disagreements:
            lines += ["Against the image (the classifier is often wrong):", *disagreements]
        elif seen:
            lines.append("It does not strongly disagree with the image on the findings I assess.")
        return "\n".join(lines)

    def _firmly_stated(self, name: str) -> bool:
        return any(
            family(mention.finding) == name and mention.assertion == "present"
            for mention, _ in self.known.statements
        )


def _definition(term: str, message: str) -> Reply:
    if definition := glossary.define(term):
        return Reply(definition, caveats=("From the glossary.",))
    if entries := [entry for entry in glossary.terms_in(message) if not entry.everyday]:
        text = "\n".join(filter(None, (glossary.define(entry.term) for entry in entries[:3])))
        return Reply(text, caveats=("From the glossary.",))
    return declined("That term is not in my glossary, and I won't guess at it.")


def _joined(pieces: Iterable[str]) -> Generator[str, None, str]:
    text = ""
    for piece in pieces:
        text += piece
        yield piece
    return text
