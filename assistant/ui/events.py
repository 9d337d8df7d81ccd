"""Connect the page's controls to their actions, one action at a time for each tab."""

import html
import logging
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from assistant.errors import InputError
from assistant.server.workers import BusyError
from assistant.ui.actions import Actions, Steps, Typed
from assistant.ui.desks import Desk, Desks

Action = Callable[[Desk, Typed], Steps]

EVENT: dict[str, Any] = {
    "api_visibility": "private",
    "show_progress": "hidden",
    "concurrency_limit": None,  # the page waits in the queue that it shares with the API
}
STILL_REPLYING = "A reply is still being written. Wait for it, or stop it."
FAILED = "Something went wrong on the server. Your study and report are as they were."
FORGOTTEN = (
    "This tab was idle or offline, so the server has dropped its images. "
    "Open them again, or carry on with the report alone."
)

log = logging.getLogger(__name__)


def connect(blocks: gr.Blocks, actions: Actions, desks: Desks) -> None:
    page = actions.page
    texts = [page.message, page.report, page.indication]
    panes = [page.viewer, page.conversation, page.change, page.exports, page.findings, page.similar]
    outputs = [*texts, *panes, page.retry, *page.shortcuts]

    def on(event: Any, action: Action, *, interrupts: bool = False, **options: Any) -> None:
        """While a reply is being written, an action either `interrupts` it or is refused."""
        event(_handler(action, interrupts, actions, desks), texts, outputs, **EVENT, **options)

    async def arrive(request: gr.Request) -> None:
        try:
            desks.of(str(request.session_hash))
        except BusyError as error:
            _warn(str(error))

    async def stop(request: gr.Request) -> None:
        desks.of(str(request.session_hash)).replying = False

    async def leave(request: gr.Request) -> None:
        desks.close(str(request.session_hash))

    on(page.intake.upload, actions.open_study, interrupts=True, trigger_mode="multiple")
    on(page.new_study.click, actions.new_study, interrupts=True)
    on(page.message.submit, actions.send)
    on(page.retry.click, actions.retry)
    # Leaving the report pane has no event: with the click's own event starting in the same
    # instant, the page lost replies. Every action reads the pane instead.
    on(page.undo.click, actions.undo)
    on(page.exports.select, actions.export)
    for button, (message, task) in page.shortcuts.items():
        on(button.click, partial(actions.shortcut, message=message, task=task))
    page.message.stop(stop, **EVENT)
    blocks.load(arrive, **EVENT)
    blocks.unload(leave)


def _handler(
    action: Action, interrupts: bool, actions: Actions, desks: Desks
) -> Callable[..., Steps]:
    async def handle(
        message: str | None,
        report: str | None,
        indication: str | None,
        request: gr.Request,
        event: gr.EventData,
    ) -> Steps:
        session, sent = str(request.session_hash), event._data
        choice = str(sent.get("choice")) if isinstance(sent, dict) else ""
        typed = Typed(message or "", report or "", indication or "", choice)
        try:
            forgotten, desk = session not in desks, desks.of(session)
            if forgotten and not interrupts:
                _warn(FORGOTTEN)
                yield {actions.page.viewer: ""}
            with actions.service.workers.place():
                async for changes in _in_turn(action, interrupts, desk, typed):
                    yield changes
        except (InputError, BusyError) as error:
            _warn(str(error))
        except Exception as error:
            # Where, but not what: the message could quote a report.
            log.error("%s\n%s", type(error), "".join(traceback.format_tb(error.__traceback__)))
            _warn(FAILED)
        finally:
            if session not in desks:  # it closed meanwhile, and Gradio has kept the steps since
                desks.close(session)
        # Gradio sends the last step again at the end, by when it could be out of date.
        yield gr.skip()

    return handle


async def _in_turn(action: Action, interrupts: bool, desk: Desk, typed: Typed) -> Steps:
    """A report that was sent before a reply or a new study must not overwrite what they gave."""
    revision = desk.revision
    if interrupts or not desk.replying:
        desk.replying = False
        async with desk.lock:
            if interrupts or desk.revision == revision:
                try:
                    async for changes in action(desk, typed):
                        yield changes
                finally:
                    desk.replying = False
                return
    raise InputError(STILL_REPLYING)


def _warn(text: str) -> None:
    gr.Warning(html.escape(text), duration=15)
