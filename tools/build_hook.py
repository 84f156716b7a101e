"""Compiles `function.objects.scanning` whenever the project is installed, if there is a C compiler."""

import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from Cython.Build.Dependencies import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig
from setuptools import Distribution
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, PlatformError

SOURCE = Path("function/objects/scanning.pyx")
COMPILED = SOURCE.with_suffix(sysconfig.get_config_var("EXT_SUFFIX"))


class CompileScanning(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        # An editable install imports from the source tree. Any other build leaves that as it is.
        root = Path(self.root if version == "editable" else self._scratch.name)
        (root / COMPILED).unlink(missing_ok=True)  # It may be of an older source.
        try:
            _compile(root, self._scratch.name)
        except (CCompilerError, PlatformError) as error:
            self.app.display_warning(
                f"Objects will be read more slowly, as {SOURCE} is not compiled: {error}"
            )
        else:
            build_data.update(pure_python=False, infer_tag=True)
            if version != "editable":
                build_data["force_include"][str(root / COMPILED)] = str(COMPILED)

    def finalize(self, _version: str, _build_data: dict[str, Any], _artifact_path: str) -> None:
        self._scratch.cleanup()


def _compile(root: Path, scratch: str) -> None:
    command = build_ext(Distribution({"ext_modules": cythonize(str(SOURCE), build_dir=scratch)}))
    command.build_temp, command.build_lib = scratch, str(root)
    command.ensure_finalized()
    command.run()
