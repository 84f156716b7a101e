"""function-auto-ready's Input, mapped onto ours."""

import glob
from typing import Any, Literal

from pydantic import field_validator

from function.input.fields import Duration, Model
from function.input.model import DEFAULT, Input
from function.input.rule import Cel, Match, Rule
from function.objects.reader import Reader

GROUP = "autoready.fn.crossplane.io"


class AutoReadyInput(Model):
    api_version: Literal["autoready.fn.crossplane.io/v1alpha1", "autoready.fn.crossplane.io/v1beta1"]
    kind: str = "Input"
    metadata: dict[str, Any] | None = None
    ttl: Duration | None = None
    cel_health_check_customization: dict[str, str] = {}
    cel_health_check_customization_from: str = ""

    @field_validator("ttl", mode="before")
    @classmethod
    def _empty_is_unset(cls, ttl: object) -> object:
        return ttl or None if isinstance(ttl, str) else ttl

    def expressions(self, context: Reader) -> tuple[tuple[str, str], ...]:
        """Each `group_version_kind` with its CEL. Inline entries beat those in the context."""
        try:
            found = context.value(self.cel_health_check_customization_from)
        except ValueError:  # To function-auto-ready, a malformed path is one that leads nowhere.
            found = None
        shared = found if isinstance(found, dict) else {}
        merged = shared | self.cel_health_check_customization
        return tuple((key, cel) for key, cel in merged.items() if isinstance(cel, str) and cel)


def as_input(expressions: tuple[tuple[str, str], ...], ttl: float | None) -> Input:
    """A broken expression is not Fatal to function-auto-ready, so here it holds back only its own kind."""
    rules = []
    for key, expression in expressions:
        if key.count("_") == 2:
            group, version, kind = map(glob.escape, key.split("_"))
            match = Match.model_construct(group=group, version=version, kind=kind)
            rules.append(Rule.model_construct(match=match, cel=Cel.model_construct(ready=expression)))
    return DEFAULT.model_copy(update={"rules": rules, "ttl": ttl})
