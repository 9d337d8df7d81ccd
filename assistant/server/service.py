"""What the page and the API both serve."""

from dataclasses import dataclass, field

from assistant import Assistant, Chat
from assistant.archive.index import Case, CaseIndex
from assistant.server.workers import Workers

SIMILAR_CASES = 3


@dataclass(frozen=True)
class Service:
    assistant: Assistant
    index: CaseIndex | None = None
    workers: Workers = field(default_factory=Workers)

    def similar_cases(self, chat: Chat) -> list[Case]:
        if self.index is None or chat.embedding is None:
            return []
        return self.index.nearest(chat.embedding, SIMILAR_CASES)
