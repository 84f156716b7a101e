"""The examples, as their READMEs tell them: each command, with the output that is shown below it."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

import yaml

ROOT = Path(__file__).parents[2]
FOLDERS = sorted(path.parent for path in ROOT.glob("example/*/composition.yaml"))
RESOURCE_NAME = "crossplane.io/composition-resource-name"

_COMMAND_AND_OUTPUT = re.compile(r"```shell\n([^`]+)```\n```yaml\n(.+?)```", re.DOTALL)


class Moment(NamedTuple):
    folder: Path
    command: list[str]
    shown: dict[str, dict]
    """The composite's conditions, by type."""

    def files(self, flag):
        return [self.folder / self.command[at + 1] for at, word in enumerate(self.command) if word == flag]

    def objects(self, flag):
        return [each for path in self.files(flag) for each in yaml.safe_load_all(path.read_text())]

    def __str__(self):
        return "/".join([self.folder.name, *(path.stem for path in self.files("-o") + self.files("-e"))])


def moments_of(folder):
    return [
        Moment(folder, shlex.split(command.replace("\\\n", "")), by_type(yaml.safe_load(output)))
        for command, output in _COMMAND_AND_OUTPUT.findall((folder / "README.md").read_text())
    ]


def by_type(conditions):
    return {condition["type"]: condition for condition in conditions}


def load(path):
    return yaml.safe_load(path.read_text())


def desired_state(folder):
    """What the example's template renders, by resource name. test_render.py checks that it does."""
    return load(Path(__file__).with_name("desired") / f"{folder.name}.yaml")


MOMENTS = [moment for folder in FOLDERS for moment in moments_of(folder)]
