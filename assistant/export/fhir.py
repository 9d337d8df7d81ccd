"""A FHIR R4 DiagnosticReport that stands alone: it needs no resource on the receiving server."""

import base64
import html
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from assistant.export.content import MARK, PRODUCT, as_json, as_text, is_hedged, verdict
from assistant.export.identity import Identity, identify

if TYPE_CHECKING:
    from assistant.chat.conversation import Chat
    from assistant.chat.findings import Finding

Element = dict[str, Any]

HL7 = "http://terminology.hl7.org/CodeSystem"
LOINC = "http://loinc.org"
INTERPRETATIONS = {
    "present": ("POS", "Positive"),
    "absent": ("NEG", "Negative"),
    "uncertain": ("IND", "Indeterminate"),
}


def render(chat: "Chat") -> bytes:
    identity, text = identify(chat.scans), as_text(chat)
    about = _about(identity)
    observations = [_observation(finding) | about for finding in chat.findings.values()]
    lines = "<br/>".join(map(html.escape, text.splitlines()))
    by_machine = _concept(f"{HL7}/v3-ObservationValue", "AIAST", "Artificial Intelligence asserted")
    device = {
        "resourceType": "Device",
        "id": "model",
        "deviceName": [{"name": PRODUCT, "type": "model-name"}],
        "version": [{"value": chat.assistant.identity}],
    }
    report: Element = {
        "resourceType": "DiagnosticReport",
        "meta": {"security": by_machine["coding"]},
        "text": {
            "status": "generated",
            "div": f'<div xmlns="http://www.w3.org/1999/xhtml">{lines}</div>',
        },
        # A contained resource must be referred to, and only an observation can name a device.
        "contained": observations and [device, *observations],
        "status": "preliminary",
        "category": [_concept(f"{HL7}/v2-0074", "RAD", "Radiology")],
        "code": _concept(LOINC, "18748-4", "Diagnostic imaging study"),
        **about,
        **_order_and_study(identity),
        "issued": datetime.now(UTC).isoformat(timespec="seconds"),
        "result": [{"reference": f"#{each['id']}"} for each in observations],
        "conclusion": text.strip(),
        "presentedForm": [
            {
                "contentType": "text/plain; charset=utf-8",
                "title": MARK,
                "data": base64.b64encode(text.encode()).decode(),
            }
        ],
    }
    return as_json(_without_gaps(report)).encode()


def _about(identity: Identity) -> Element:
    """The patient, by identifier, and the day. DICOM's times lack the zone that FHIR demands."""
    subject: Element = {"display": identity.display_name}
    if identity.patient_id:
        subject["identifier"] = {
            "type": _concept(f"{HL7}/v2-0203", "MR", "Medical record number"),
            "value": identity.patient_id,
            "assigner": {"display": identity.issuer},
        }
    return {
        "subject": {"type": "Patient", **subject} if any(subject.values()) else None,
        "effectiveDateTime": identity.study_date and identity.study_date.isoformat(),
    }


def _order_and_study(identity: Identity) -> Element:
    order = {
        "type": _concept(f"{HL7}/v2-0203", "ACSN", "Accession ID"),
        "value": identity.accession,
    }
    study = {"system": "urn:dicom:uid", "value": f"urn:oid:{identity.study_uid}"}
    return {
        "basedOn": identity.accession and [{"type": "ServiceRequest", "identifier": order}],
        "imagingStudy": identity.study_uid and [{"type": "ImagingStudy", "identifier": study}],
    }


def _observation(finding: "Finding") -> Element:
    observation: Element = {
        "resourceType": "Observation",
        "id": finding.name.replace("_", "-"),
        "status": "preliminary",
        "category": [_concept(f"{HL7}/observation-category", "imaging", "Imaging")],
        "code": {"text": finding.label},
        "device": {"reference": "#model"},
    }
    if finding.status == "not_assessed":
        reason = _concept(f"{HL7}/data-absent-reason", "not-performed", "Not Performed")
        return observation | {"dataAbsentReason": reason}
    code, display = INTERPRETATIONS["uncertain" if is_hedged(finding) else finding.status]
    probability = {
        "code": {"text": "Probability by the image classifier"},
        "valueQuantity": {
            "value": round(100 * float(finding.probability), 1),
            "unit": "%",
            "system": "http://unitsofmeasure.org",
            "code": "%",
        },
    }
    return observation | {
        "valueCodeableConcept": {"text": verdict(finding)},
        "interpretation": [_concept(f"{HL7}/v3-ObservationInterpretation", code, display)],
        "component": [probability],
    }


def _concept(system: str, code: str, display: str) -> Element:
    return {"coding": [{"system": system, "code": code, "display": display}]}


def _without_gaps(value: Any) -> Any:
    """FHIR forbids nulls and empty strings, lists and objects."""
    if isinstance(value, list):
        return [_without_gaps(each) for each in value]
    if isinstance(value, dict):
        pruned = {key: _without_gaps(each) for key, each in value.items()}
        return {key: each for key, each in pruned.items() if each not in (None, "", [], {})}
    return value
