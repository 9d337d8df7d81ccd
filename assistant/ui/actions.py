"""What each of the page's controls does. An action yields the parts of the page that change."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gradio as gr
from starlette.concurrency import run_in_threadpool

from assistant import Chat
from assistant.chat.reply import WRITE_REPORT
from assistant.errors import InputError
from assistant.export import FORMATS, export
from assistant.reports.editing import diff
from assistant.server.service import Service
from assistant.ui import views
from assistant.ui.desks import Desk, Turn
from assistant.ui.intake import Intake
from assistant.ui.layout import Page
from assistant.ui.pictures import data_url

Changes = dict[Any, Any]
Steps = AsyncIterator[Changes]

# On a laptop, each redraw takes the cores from the model.
REDRAW_SECONDS = 0.2


@dataclass(frozen=True)
class Typed:
    """The page's text boxes at the time of an event, and the value that its control sent."""

    message: str
    report: str
    indication: str
    choice: str


@dataclass(frozen=True)
class Actions:
    page: Page
    service: Service
    intake: Intake

    async def open_study(self, desk: Desk, typed: Typed) -> Steps:
        page, scans = self.page, self.intake.redeem(typed.choice)
        # An indication typed while another study is open is that study's.
        indication = "" if desk.chat and desk.chat.scans else typed.indication
        chat = await self.service.workers.run(
            lambda: self.service.assistant.chat(scans, indication=indication)
        )
        viewer, heat_maps = await run_in_threadpool(views.viewer, chat)
        desk.start_over(chat, heat_maps)
        opened = self._cleared(desk) | await self._results(desk)
        opened |= {page.viewer: viewer, page.indication: indication}
        async for changes in self._reply(desk, chat, WRITE_REPORT, "report", opened):
            yield changes
        if cases := await run_in_threadpool(self.service.similar_cases, chat):
            yield {page.similar: await run_in_threadpool(views.similar, cases)}

    async def new_study(self, desk: Desk, _: Typed) -> Steps:
        desk.start_over(None)
        yield self._cleared(desk)

    async def send(self, desk: Desk, typed: Typed) -> Steps:
        if not typed.message.strip():
            return
        chat, emptied = self._chat(desk, typed), {self.page.message: gr.update(value="")}
        try:
            async for changes in self._reply(desk, chat, typed.message, None, emptied):
                yield changes
        except Exception:
            yield {self.page.message: typed.message}
            raise

    async def shortcut(self, desk: Desk, typed: Typed, *, message: str, task: str) -> Steps:
        async for changes in self._reply(desk, self._chat(desk, typed), message, task):
            yield changes

    async def retry(self, desk: Desk, typed: Typed) -> Steps:
        chat = self._chat(desk, typed)
        if not _can_retry(desk):
            return
        last = desk.turns.pop()
        if last.reply and last.reply.diff and last.reply.report == chat.report:
            chat.undo()  # or the correction would be applied twice
        async for changes in self._reply(desk, chat, last.message, last.task):
            yield changes

    async def undo(self, desk: Desk, typed: Typed) -> Steps:
        chat = self._chat(desk, typed)
        before = chat.report or ""
        if not chat.undo():
            raise InputError("There is no earlier version of the report.")
        desk.change = diff(before, chat.report or "")
        yield await self._results(desk) | {self.page.report: chat.report}

    async def export(self, desk: Desk, typed: Typed) -> Steps:
        chat, name = self._chat(desk, typed), f"report{typed.choice}"
        if chat.report is None or typed.choice not in FORMATS.values():
            raise InputError("There is no report to export yet.")
        url = await self.service.workers.run(lambda: _exported(chat, name))
        # The page downloads on a change, and the same file may be asked for twice.
        download = {"name": name, "href": url, "nonce": secrets.token_hex(4)}
        yield await self._results(desk) | {self.page.exports: download}

    def _chat(self, desk: Desk, typed: Typed) -> Chat:
        """The desk's chat, brought up to date with what the user has typed."""
        chat = desk.chat = desk.chat or self.service.assistant.chat()
        before = chat.report
        chat.report, chat.indication = typed.report, typed.indication.strip()
        if chat.report != before:
            desk.change = diff(before, chat.report or "") if before else ""
        return chat

    async def _reply(
        self, desk: Desk, chat: Chat, message: str, task: str | None, first: Changes | None = None
    ) -> Steps:
        """`first` is shown in the same redraw as the start of the reply."""
        page, turn, before = self.page, desk.begin(message, task), chat.report
        desk.replying, first, shown = True, first or {}, ""
        begun = self._conversation(desk) | {page.report: gr.update(interactive=False)}
        for box in (page.message, page.report):
            begun[box] = first.get(box, {}) | begun[box]
        writing = asyncio.create_task(self._write(desk, chat, turn))
        try:
            yield first | begun
            while not writing.done():
                if turn.text != shown:
                    shown = turn.text
                    yield {page.conversation: views.conversation(desk.turns)}
                await asyncio.wait([writing], timeout=REDRAW_SECONDS)
            writing.result()
        except Exception:
            desk.turns.pop()
            yield await self._settled(desk, chat, turn, before)
            raise
        yield await self._settled(desk, chat, turn, before)

    async def _write(self, desk: Desk, chat: Chat, turn: Turn) -> None:
        pieces = self.service.workers.stream(chat.stream(turn.message, task=turn.task))
        async with aclosing(pieces):
            async for piece in pieces:
                if not desk.replying:
                    return
                turn.text += piece
        turn.reply = chat.last_reply

    async def _settled(self, desk: Desk, chat: Chat, turn: Turn, before: str | None) -> Changes:
        desk.replying, turn.cut_off = False, turn.reply is None
        if chat.report != before:
            desk.change = turn.reply.diff if turn.reply else ""
        report = gr.update(value=chat.report or "", interactive=True)
        return self._conversation(desk) | await self._results(desk) | {self.page.report: report}

    def _conversation(self, desk: Desk) -> Changes:
        page, replying = self.page, desk.replying
        buttons: dict[str, Any] = {
            "submit_btn": not replying and "Send",
            "stop_btn": replying and "Stop",
        }
        return {
            page.conversation: views.conversation(desk.turns),
            page.message: gr.update(**buttons),
            page.retry: gr.update(interactive=_can_retry(desk)),
            **{button: gr.update(interactive=not replying) for button in page.shortcuts},
        }

    async def _results(self, desk: Desk) -> Changes:
        return {
            self.page.findings: await run_in_threadpool(views.findings, desk),
            self.page.change: views.render("change", diff=desk.change),
        }

    def _cleared(self, desk: Desk) -> Changes:
        page = self.page
        panes = (page.viewer, page.change, page.exports, page.similar)
        changes: Changes = self._conversation(desk) | dict.fromkeys((page.indication, *panes), "")
        changes[page.message] |= {"value": ""}
        changes[page.findings] = views.render("no_findings")
        return changes | {page.report: gr.update(value="", interactive=True)}


def _can_retry(desk: Desk) -> bool:
    if desk.replying or not desk.turns:
        return False
    reply = desk.turns[-1].reply
    return reply is None or reply.task != "undo"


def _exported(chat: Chat, name: str) -> str:
    with TemporaryDirectory(prefix="radassist-") as private:
        path = Path(private, name)
        try:
            export(chat, path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), name)) from None
        return data_url(path.read_bytes(), "application/octet-stream")
