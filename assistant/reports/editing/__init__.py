"""Correct a report: the decoder names the operations, and this package applies and checks them."""

from assistant.reports.editing.correction import Correction, correct
from assistant.reports.editing.differences import diff
from assistant.reports.editing.instructions import names_a_change
from assistant.reports.editing.surgery import without

__all__ = ["Correction", "correct", "diff", "names_a_change", "without"]
