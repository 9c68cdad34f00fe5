from pathlib import Path

from game.solver.cache import cache_folder
from tests.support.tools import ROOT


def test_the_cache_falls_back_to_the_data_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("game.solver.cache.user_cache_path", lambda *_: tmp_path / "file/cache")
    monkeypatch.setenv("THREECELL_DATA_DIR", str(tmp_path / "data"))
    assert cache_folder.__wrapped__().parent == tmp_path / "data" / "cache"


def test_the_compiled_kernel_is_kept_outside_the_package(solver):
    from game.solver.kernel.beam import beam
    from game.solver.kernel.best_first import best_first
    from game.solver.kernel.small.search import small_search

    for entry in (beam, best_first, small_search):
        assert Path(entry.stats.cache_path).is_relative_to(cache_folder())
        assert list(Path(entry.stats.cache_path).glob(f"*{entry.__name__}*.nbi"))
    assert not cache_folder().is_relative_to(ROOT / "game")
    assert not list((ROOT / "game").rglob("*.nbi"))
