"""What the trainer learns from."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Turn:
    message: str
    reply: str
    task: str
    """What validation files this turn under."""
    given: str = ""
    """The start of the reply that is supplied rather than learned."""
    ends: bool = True
    """False teaches only how the reply opens."""


@dataclass
class Dialogue:
    """Conversations that all start from the same image and context, and don't see each other."""

    image: Path | None = None
    context: str = ""
    threads: list[list[Turn]] = field(default_factory=list)
    alteration: str = ""
    """How the image is altered before it is encoded."""
