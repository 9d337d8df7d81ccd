"""Findings from the MeSH tags that IU X-Ray's indexers gave each report."""

import re

# Patterns for the indexers' MeSH tags, which read "Heading/qualifier/qualifier".
MESH = {
    "enlarged_cardiomediastinum": r"mediastinum/.*(prominent|enlarged|large)",
    "cardiomegaly": r"cardiomegaly|(cardiac shadow|heart)/.*(enlarged|large|borderline)",
    "lung_opacity": r"opacity|infiltrate|density/.*lung",
    "lung_lesion": r"nodule|mass",
    "edema": r"pulmonary (edema|congestion)",
    "consolidation": r"consolidation|airspace disease|pneumonia",
    "pneumonia": r"pneumonia",
    "atelectasis": r"pulmonary atelectasis",
    "pneumothorax": r"(hydro|hemo)?pneumothorax",
    "pleural_effusion": r"pleural effusion",
    "pleural_other": r"thickening/.*pleura",
    "fracture": r"fractures, bone",
    "support_devices": r"catheters, indwelling|tube, inserted|(implanted )?medical device",
    "emphysema": r"(pulmonary |bullous )?emphysema|pulmonary disease, chronic obstructive",
}
# The same tags, each under the finding that the report labeler files its name under. The indexers
# write a nodular opacity as a "round" one, and shoulder or spine hardware as a device.
MESH_BY_NAME = MESH | {
    "enlarged_cardiomediastinum": r"mediastinum/(?!.*lymph).*(prominent|large)",
    "cardiomegaly": r"cardiomegaly|(cardiac shadow|heart)/.*(large|borderline|prominent)",
    "lung_opacity": r"opacity|infiltrate|density",
    "lung_lesion": (
        r"nodule|cavitation|(opacity|density)/.*round|mass(?!.*/(breast|mediastinum|paratracheal))"
    ),
    "edema": r"pulmonary (edema|congestion)|heart failure",
    "consolidation": r"consolidation|airspace disease",
    "pleural_effusion": r"pleural effusion|hemothorax|empyema|(hydro|hemo)pneumothorax",
    "pleural_other": r"(thickening|cicatrix|calcinosis)/.*pleura",
    "support_devices": (
        r"catheters, indwelling|tube, inserted|stents"
        r"|(implanted )?medical device(?!.*/(humerus|shoulder|breast|\w+ vertebrae))"
    ),
    "emphysema": MESH["emphysema"] + r"|lung/.*hyperdistention",
}
UNTAGGED = "no indexing"


def labels_from_mesh(mesh: str, table: dict[str, str] = MESH) -> dict[str, bool]:
    tags = [" ".join(tag.lower().split()) for tag in mesh.split(";") if tag.strip()]
    if not tags or UNTAGGED in tags:
        return {}
    return {name: any(re.match(pattern, tag) for tag in tags) for name, pattern in table.items()}
