"""The page's parts and where they stand."""

from pathlib import Path
from typing import Any

import gradio as gr

from assistant.chat.conversation import MAX_MESSAGE
from assistant.chat.reply import WRITE_REPORT
from assistant.export import FORMATS
from assistant.ui.examples import EXAMPLES
from assistant.ui.intake import MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES
from assistant.ui.views import render

STATIC = Path(__file__).with_name("static")
# label: (message, task)
SHORTCUTS = {
    "Report": (WRITE_REPORT, "report"),
    "Impression": ("Write the impression", "summarize"),
    "Plain language": ("Explain the report in plain language", "simplify"),
    "Check": ("Check this report", "check"),
}


class Page:
    """Build it inside a `gr.Blocks`."""

    def __init__(self, identity: str) -> None:
        with gr.Row(elem_id="top"):
            _html("brand", render("brand", identity=identity))
            self.new_study = _button("New study", elem_id="new-study")
        with gr.Row(elem_id="bench"):
            with gr.Column(elem_id="study"):
                self._study()
            with gr.Column(elem_id="talk", elem_classes="card"):
                self._talk()
            with gr.Column(elem_id="results"):
                self._results()

    def _study(self) -> None:
        intake = render(
            "intake", examples=EXAMPLES, max_bytes=MAX_UPLOAD_BYTES, max_files=MAX_UPLOAD_FILES
        )
        self.intake = _html("intake", html_template=intake, js_on_load=_script("intake"))
        self.viewer = _html("viewer", js_on_load=_script("viewer"))
        self.indication = gr.Textbox(
            label="Indication",
            placeholder="Indication (optional), such as “cough and fever”",
            max_lines=1,
            max_length=MAX_MESSAGE,
            container=False,
            elem_id="indication",
        )

    def _talk(self) -> None:
        self.conversation = gr.Chatbot(
            label="Conversation",
            show_label=False,
            placeholder=render("welcome"),
            render_markdown=False,
            allow_tags=False,
            latex_delimiters=[],
            buttons=[],
            height=None,
            container=False,
            elem_id="conversation",
        )
        with gr.Row(elem_id="shortcuts"):
            self.shortcuts = {_button(label): turn for label, turn in SHORTCUTS.items()}
            self.retry = _button("Retry", interactive=False)
        self.message = gr.Textbox(
            label="Message",
            show_label=False,
            placeholder="Ask, or correct the report",
            max_lines=6,
            submit_btn="Send",
            elem_id="message",
        )

    def _results(self) -> None:
        with gr.Column(elem_id="draft", elem_classes="card"):
            self.report = gr.Textbox(
                label="Report",
                placeholder="The draft appears here, for you to edit. Or paste a report of yours.",
                lines=7,
                max_lines=18,
                buttons=["copy"],
                autoscroll=False,
                interactive=True,
                elem_id="report",
            )
            self.undo = _button("Undo", elem_id="undo")
            exports = render("exports", formats=FORMATS)
            self.exports = _html("exports", html_template=exports, js_on_load=_script("exports"))
            self.change = _html("change")
        self.findings = _html("findings", render("no_findings"))
        self.similar = _html("similar")


def _html(name: str, value: str = "", *, js_on_load: str | None = None, **options: Any) -> gr.HTML:
    return gr.HTML(value, elem_id=name, js_on_load=js_on_load, apply_default_css=False, **options)


def _button(label: str, **options: Any) -> gr.Button:
    return gr.Button(label, size="sm", scale=0, min_width=0, **options)


def _script(name: str) -> str:
    return (STATIC / f"{name}.js").read_text(encoding="utf-8")
