"""What every export says. Nothing here reads a DICOM header or a file's name."""

import json
import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from assistant.chat.conversation import Chat
    from assistant.chat.findings import Finding

PRODUCT = "radassist"
MARK = "Preliminary, unverified machine draft"
NOTICE = f"{MARK}. Not for clinical use until a radiologist has verified it."
NO_FINDINGS = "every finding; the image classifier was not applied"

# XML, DICOM and FHIR forbid these, and no font draws them.
UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def as_dict(chat: "Chat") -> dict[str, Any]:
    """The chat's result as JSON values. `report` is None where there is none yet."""
    return {
        "notice": NOTICE,
        "model": chat.assistant.identity,
        "indication": chat.indication,
        "views": list(chat.views),
        "report": chat.report,
        "closing": chat.closing,
        "findings": {
            name: {
                "label": finding.label,
                "probability": round(float(finding.probability), 4),
                "status": finding.status,
                "source": finding.source,
            }
            for name, finding in chat.findings.items()
        },
        "not_assessed": not_assessed(chat),
        "notes": list(chat.notes),
    }


def as_json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def as_text(chat: "Chat") -> str:
    paragraphs = [
        NOTICE,
        chat.indication and f"Indication: {chat.indication}",
        chat.report,
        "\n".join(limitations(chat)),
        origin(chat),
    ]
    return printable("\n\n".join(filter(None, paragraphs))) + "\n"


def not_assessed(chat: "Chat") -> list[str]:
    """An empty list would read as "all was assessed" where nothing was."""
    return list(chat.not_assessed) if chat.findings else [NO_FINDINGS]


def limitations(chat: "Chat") -> list[str]:
    """The closing lists, with all that was not assessed where the chat names only the gravest."""
    title = "Not assessed"
    lines = [line for line in chat.closing.splitlines() if not line.startswith(title)]
    if names := not_assessed(chat):
        lines.append(f"{title}: {', '.join(names)}.")
    return [*lines, *chat.notes]


def origin(chat: "Chat") -> str:
    return f"Made with {PRODUCT}, checkpoint {chat.assistant.identity}."


def is_hedged(finding: "Finding") -> bool:
    return finding.status == "present" and not finding.firm


def verdict(finding: "Finding") -> str:
    """A finding's status in words, marked where the report's text outranks the classifier."""
    status = "possibly present" if is_hedged(finding) else finding.status.replace("_", " ")
    return f"{status} (per report)" if finding.source == "report" else status


def printable(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", "\n".join(text.splitlines()))
