from game.solver.cache import cache_folder


def test_the_cache_falls_back_to_the_data_folder(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("game.solver.cache.user_cache_path", lambda *_: tmp_path / "file/cache")
    monkeypatch.setenv("THREECELL_DATA_DIR", str(tmp_path / "data"))
    assert cache_folder.__wrapped__().parent == tmp_path / "data" / "cache"


def test_the_compiled_kernel_is_kept_outside_the_package(solver):
    assert len(list(cache_folder().rglob("*.nbi"))) >= 2
