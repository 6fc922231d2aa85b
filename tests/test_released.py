from harness import released


def test_every_released_path_and_name_of_the_core_imports():
    scope = {"names": released.names("game.core")}
    assert len(scope["names"]) > 400
    exec(released.IMPORT_ALL, scope)
    assert scope["lost"] == []
