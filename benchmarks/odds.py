"""Time questions and rolls on the shipped tables, in CPU time: python benchmarks/odds.py"""

import time
from collections.abc import Iterator
from itertools import combinations
from math import prod

from moonpearl.generator.tables.draws import encoded, written
from moonpearl.generator.tables.questions import MOST_ROWS, ask
from moonpearl.generator.tables.table import Table, shipped_tables
from moonpearl.model.streams import Stream
from moonpearl.seeds.tables import load_table, roll_table

ROLLS = 100_000
REPEATS = 3


def questions(table: Table) -> Iterator[tuple[list[str], list[str]]]:
    """Yield every pair's joint table, whole rolls, each key given all the rest, and the widest joint tables."""
    sizes = {key: len(table.network.variables[key].values) for key in table.settings}
    for pair in combinations(table.settings, 2):
        yield list(pair), []
    for roll in roll_table(table, 1, 5):
        terms = [f"{key}={written(encoded(value))}" for key, value in roll.items()]
        yield terms, []
        for index, key in enumerate(roll):
            yield [key], terms[:index] + terms[index + 1 :]
    for start in range(len(sizes)):
        for order in table.settings[start:], Stream(start).shuffled(sizes):
            keys: list[str] = []
            for key in order:
                if prod(sizes[chosen] for chosen in [*keys, key]) <= MOST_ROWS:
                    keys.append(key)
            yield keys, []


def seconds(table: Table, terms: list[str], given: list[str]) -> float:
    start = time.process_time()
    ask(table, terms, given)
    return time.process_time() - start


def main() -> None:
    print("| Table | Load | Questions | Median | Slowest | Rolls a second |\n|---|---|---|---|---|---|")
    for name in shipped_tables():
        load_table(name)  # Imports the game, which is part of start-up.
        start = time.process_time()
        table = load_table(name)
        load = time.process_time() - start
        times = sorted(min(seconds(table, *question) for _ in range(REPEATS)) for question in questions(table))
        start = time.process_time()
        rate = sum(1 for _ in roll_table(table, 1, ROLLS)) / (time.process_time() - start)
        loading, median, slowest = (f"{cost * 1e3:.1f} ms" for cost in (load, times[len(times) // 2], times[-1]))
        print(f"| {name} | {loading} | {len(times)} | {median} | {slowest} | {rate:,.0f} |")


if __name__ == "__main__":
    main()
