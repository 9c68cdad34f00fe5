"""Import paths that a release offered, and where each leads now. Nothing of ours uses them."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType

from game.released.paths import MODULES, NAMES


def forwarder(old_module: str) -> Callable[[str], object]:
    """A module's `__getattr__`, for the names that it used to hold."""

    def forward(name: str) -> object:
        if new_path := NAMES.get(f"{old_module}.{name}"):
            return resolve_name(new_path)
        if old_module in MODULES and name != "__path__":
            module = import_module(MODULES[old_module])
            if name == "__all__":
                moved = [path.rpartition(".") for path in NAMES]
                names = [*dir(module), *(leaf for old, _, leaf in moved if old == old_module)]
                return [each for each in names if not each.startswith("_")]
            return getattr(module, name)
        raise AttributeError(f"module {old_module!r} has no attribute {name!r}")

    return forward


class MovedModules(MetaPathFinder, Loader):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = forwarder(module.__name__)


def install() -> None:
    sys.meta_path.append(MovedModules())
