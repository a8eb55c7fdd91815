from tests.tables.conftest import arranged, same_shuffles

__all__ = ["arranged", "same_shuffles"]
