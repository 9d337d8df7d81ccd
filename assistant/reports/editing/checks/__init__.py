"""The checks of an edit. Each raises a `RefusalError` that tells the user why."""

from assistant.reports.editing.checks import accounting, collateral, consistency, coverage, sense
from assistant.reports.editing.checks.edit import Edit
from assistant.reports.editing.operations import RefusalError


def check_result(edit: Edit) -> None:
    if edit.after == edit.before:
        coverage.check_findings_handled(edit)
        raise RefusalError("The report already says that.")
    coverage.check_complete(edit)
    collateral.check_spared(edit)
    accounting.check_accounted(edit)
    given = [each.value or each.term for each in edit.operations]
    consistency.check_worded(edit.before, edit.after, given)
    sense.check_sensible(edit)
