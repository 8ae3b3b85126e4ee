"""The choice of language models."""

import os
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

Provider = Literal["none", "openai", "anthropic", "cerebras", "sambanova", "vllm", "llamacpp", "ollama"]


@dataclass(frozen=True)
class Models:
    """Who is sent the case. What is left out comes from the settings file, as on the command line.

    With the provider "none", every role takes its offline form. `roles` gives one role its own model, as in
    `{"judge": "openai:gpt-5"}`. `api_key` stands in for the provider's environment variable, and is never stored,
    cached or shown. `timeout` is in seconds, for one request. `prompts` is a folder of replacements.
    """

    provider: Provider | None = None
    model: str | None = None
    _: KW_ONLY
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False, compare=False)
    temperature: float | None = None
    max_tokens: int | None = None
    roles: Mapping[str, str] | None = None
    timeout: float | None = None
    retries: int | None = None
    concurrency: int | None = None
    max_calls: int | None = None
    prompts: str | os.PathLike[str] | None = None
    cache: bool = True

    def __getstate__(self) -> dict[str, object]:
        if self.api_key:
            raise TypeError("Models with an api_key cannot be pickled or copied; give the key in its variable")
        return vars(self)
