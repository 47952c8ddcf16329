from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from threading import Barrier, Event

from minesweeper.web.offline.caching import once

THREADS = 8


def test_work_that_many_ask_for_at_once_is_done_once():
    done = []
    together = Barrier(THREADS)

    @once
    def slow_digest():
        done.append(sha256(bytes(20_000_000)).digest())
        return done[-1]

    def ask(_):
        together.wait()
        return slow_digest()

    with ThreadPoolExecutor(THREADS) as pool:
        assert list(pool.map(ask, range(THREADS))) == [done[0]] * THREADS
    assert len(done) == 1


def test_slow_work_does_not_hold_up_other_work():
    large_started, small_done = Event(), Event()

    @once
    def prepare(name):
        if name == "small":
            return small_done.set()
        large_started.set()
        return small_done.wait(timeout=10)

    with ThreadPoolExecutor() as pool:
        large = pool.submit(prepare, "large")
        large_started.wait()
        prepare("small")
    assert large.result()
