import gc
import sys
import weakref

from kortbord.web.serving.garbage import collect_if_grown


class Connection:
    def __init__(self):
        self.cycle = self


def test_old_cycles_are_collected_only_once_the_heap_has_grown():
    connection = Connection()
    remains, blocks = weakref.ref(connection), sys.getallocatedblocks()
    gc.disable()
    try:
        del connection
        assert collect_if_grown(since=blocks) <= blocks
        assert remains() is not None
        collect_if_grown(since=blocks // 2)
        assert remains() is None
    finally:
        gc.enable()
