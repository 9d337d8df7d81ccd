"""The page's HTML. Gradio reads all text as markup, so all of it passes through these templates."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant import Chat, load_image
from assistant.archive.index import Case
from assistant.errors import InputError
from assistant.export.content import is_hedged
from assistant.ui.desks import Desk, Turn
from assistant.ui.pictures import THUMBNAIL_SIDE, VIEWER_SIDE, overlay, picture

VIEW_NAMES = {
    "frontal": "Frontal chest",
    "lateral": "Lateral chest",
    "other": "Not a chest film",
    "disoriented": "Rotated or inverted",
    "not_radiology": "Not recognised",
}
STATUS_ORDER = ("present", "uncertain", "absent")


def render(template: str, **values: Any) -> str:
    return _templates().get_template(f"{template}.html").render(values).strip()


def viewer(chat: Chat) -> tuple[str, frozenset[str]]:
    """The viewer, and the findings that have a heat map in it."""
    maps = {name: heat for name in chat.findings if (heat := chat.heat_map(name)) is not None}
    images = [
        {
            "src": picture(scan.pixels, VIEWER_SIDE),
            "view": VIEW_NAMES[view],
            "read": scan is chat.frontal,
        }
        for scan, view in zip(chat.scans, chat.views, strict=True)
    ]
    overlays = {name: overlay(heat) for name, heat in maps.items()}
    html = render("viewer", images=images, overlays=overlays, notes=chat.notes)
    return html, frozenset(maps)


def findings(desk: Desk) -> str:
    if desk.chat is None or not desk.chat.findings:
        return render("no_findings")
    judged = sorted(
        (each for each in desk.chat.findings.values() if each.status in STATUS_ORDER),
        key=lambda each: (STATUS_ORDER.index(each.status), -each.probability),
    )
    return render(
        "findings",
        findings=judged,
        is_hedged=is_hedged,
        heat_maps=desk.heat_maps,
        not_assessed=desk.chat.not_assessed,
    )


def conversation(turns: Sequence[Turn]) -> list[dict[str, str]]:
    return [
        {"role": role, "content": render(template, turn=turn)}
        for turn in turns
        for role, template in (("user", "message"), ("assistant", "reply"))
    ]


def similar(cases: Sequence[Case]) -> str:
    return render("similar", cases=[(case, _thumbnail(case)) for case in cases])


def _thumbnail(case: Case) -> str:
    try:
        return picture(load_image(case.image).pixels, THUMBNAIL_SIDE)
    except InputError:  # the archive has moved, but the index still has its reports
        return ""


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("assistant.ui"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
