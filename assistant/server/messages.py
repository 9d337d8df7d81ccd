"""A chat-completions request, read as one study, its earlier turns and a new message."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import pybase64
from pydantic import BaseModel, Field, ValidationError, field_validator

from assistant import Assistant, Chat, Scan, load_image
from assistant.archive.studies import within_limit
from assistant.chat.reply import WRITE_REPORT
from assistant.chat.study import MAX_IMAGES
from assistant.errors import InputError, invalid

MAX_MESSAGES = 200


class Text(BaseModel):
    type: Literal["text"]
    text: str


class Url(BaseModel):
    url: str


class Image(BaseModel):
    type: Literal["image_url"]
    image_url: Url


class Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant"]
    content: list[Annotated[Text | Image, Field(discriminator="type")]]

    @field_validator("content", mode="before")
    @classmethod
    def _as_parts(cls, content: object) -> object:
        return [{"type": "text", "text": content}] if isinstance(content, str) else content


@dataclass
class Exchange:
    """All that the user said between two replies, and the reply."""

    texts: list[str] = field(default_factory=list)
    urls: list[str] = field(default_factory=list)
    reply: str = ""

    @property
    def message(self) -> str:
        return "\n".join(self.texts).strip() or (WRITE_REPORT if self.urls else "")


class Completion(BaseModel):
    """Other fields, such as `temperature`, are accepted and ignored."""

    messages: list[Message] = Field(min_length=1, max_length=MAX_MESSAGES)
    stream: bool | None = None
    n: Literal[1] | None = None
    indication: str | None = None
    report: str | None = None
    task: str | None = None


@dataclass(frozen=True)
class Asked:
    chat: Chat
    message: str
    task: str | None
    stream: bool


def read_request(body: bytes, assistant: Assistant) -> Asked:
    try:
        request = Completion.model_validate_json(body)
    except ValidationError as error:
        raise invalid("request", error) from None
    *earlier, last = exchanges = _of_latest_study(_exchanges(request.messages))
    chat = assistant.chat(_scans(exchanges[0].urls), indication=request.indication or "")
    chat.restore([(each.message, each.reply) for each in earlier if each.message])
    if request.report is not None:
        chat.report = request.report
    task = request.task or ("report" if last.message == WRITE_REPORT else None)
    return Asked(chat, last.message, task, bool(request.stream))


def _exchanges(messages: list[Message]) -> list[Exchange]:
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    if not spoken or spoken[-1].role != "user":
        raise InputError("messages: the last message must be the user's")
    exchanges = [Exchange()]
    for message in spoken:
        texts = [part.text for part in message.content if isinstance(part, Text)]
        urls = [part.image_url.url for part in message.content if isinstance(part, Image)]
        if message.role == "assistant":
            exchanges[-1].reply = "".join(texts)
            exchanges.append(Exchange())
        else:
            exchanges[-1].texts += texts
            exchanges[-1].urls += urls
    return exchanges


def _of_latest_study(exchanges: list[Exchange]) -> list[Exchange]:
    """Other images start a new study, which must not inherit another patient's report."""
    start = 0
    for number, exchange in enumerate(exchanges):
        if exchange.urls and exchange.urls != exchanges[start].urls:
            start = number
    return exchanges[start:]


def _scans(urls: list[str]) -> list[Scan]:
    if len(urls) > MAX_IMAGES:
        raise InputError(f"{len(urls)} images are over a study's limit of {MAX_IMAGES}")
    return within_limit(_scan(url, f"image {number}") for number, url in enumerate(urls, 1))


def _scan(url: str, name: str) -> Scan:
    header, _, encoded = url.partition(",")
    if not (header.lower().startswith("data:") and header.lower().endswith(";base64")):
        raise InputError(f"{name}: send it as a base64 data URL; links and paths are never opened")
    try:
        content = pybase64.b64decode(encoded)
    except ValueError:
        raise InputError(f"{name}: the data URL is not valid base64") from None
    return load_image(content, name=name)
