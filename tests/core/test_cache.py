import threading

import numpy as np

from evallab.core.cache import BoundedCache
from evallab.core.deep_sizeof import deep_sizeof

MB = 10**6


class Owner:
    pass


def megabytes_in(cache):
    computed = []

    @cache.each
    def result(owner, name):
        computed.append(name)
        return np.zeros(MB, np.int8)

    return result, computed


def test_an_array_weighs_its_bytes_once_however_many_views_it_has():
    numbers = np.zeros(MB)
    assert 8 * MB < deep_sizeof({"a": [numbers[:1], numbers[::-1]]}) < 8.01 * MB


def test_what_was_used_longest_ago_makes_way():
    result, computed = megabytes_in(BoundedCache(int(2.5 * MB)))
    owner = Owner()
    for name in "abacab":
        result(owner, name)
    assert computed == list("abcb")


def test_results_leave_with_their_owner_and_so_does_its_room():
    cache, owner, other = BoundedCache(MB // 2), Owner(), Owner()
    result, computed = megabytes_in(cache)
    cache.make_room(owner, 3 * MB)
    for name in "abab":
        result(owner, name)
    del owner
    assert (computed, cache.currsize) == (list("ab"), 0)
    for name in "xxyx":
        result(other, name)
    assert computed == list("abxyx")


def test_a_slow_result_holds_up_nobody_else_and_is_computed_once():
    slow, begun, may_end, computed = Owner(), threading.Event(), threading.Event(), []

    @BoundedCache(MB).each
    def result(owner):
        if owner is slow:
            begun.set()
            may_end.wait(10)
        computed.append(owner is slow)

    threads = [threading.Thread(target=result, args=(slow,)) for _ in range(3)]
    for thread in threads:
        thread.start()
    begun.wait(10)
    result(Owner())
    may_end.set()
    for thread in threads:
        thread.join()
    assert computed == [False, True]
