"""Built-in rules, one module per system. A rule is pure, and the guards have been seen to."""

import importlib
import pkgutil

# Importing a module registers its rules, so a new one needs no entry anywhere else.
for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
