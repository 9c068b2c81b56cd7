import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_in_a_loop(coroutine):
    """In another thread, since Playwright keeps a loop running in this one."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, coroutine).result()
