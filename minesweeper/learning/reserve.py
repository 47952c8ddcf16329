"""The seeds of games that come to a rare pattern, for when no fresh game does in time.

Any seed will do for which `drills.drill_in_game` gives a puzzle quickly, since the player has
already waited for the search. These are the first twenty from 0 that took under 20 ms on the
machine of docs/performance.md.
"""

from minesweeper.logic.patterns import Pattern

# By pattern, and by whether the grid is hexagonal.
_SEEDS = {
    (Pattern.ONE_TWO_TWO_ONE, False): """
        59 71 102 107 144 224 449 738 764 787
        817 1033 1040 1042 1071 1316 1425 1459 1467 1489
    """,
    (Pattern.REDUCED_ONE_TWO_TWO_ONE, False): """
        8 30 48 67 175 227 320 324 372 375
        376 462 503 511 594 665 690 726 800 829
    """,
    (Pattern.CORNER, False): """
        11 24 57 76 79 96 147 155 167 228
        232 235 256 269 316 331 340 351 382 429
    """,
    (Pattern.CHAIN, False): """
        5 52 53 80 150 153 172 179 187 194
        196 209 241 256 268 302 314 328 333 343
    """,
    (Pattern.COUNT, False): """
        11 20 23 30 36 55 63 70 78 84
        87 95 98 100 103 116 119 122 123 131
    """,
    (Pattern.HEX_ONE_TWO, True): """
        57 184 285 370 388 689 760 856 1013 1117
        1405 1509 1553 1587 1668 1698 1734 1769 1786 1795
    """,
    (Pattern.PAIR, True): """
        564 907 1007 1026 1097 1751 2002 2527 2790 3106
        3586 3964 4002 4548 5820 6308 6363 6377 7217 7593
    """,
    (Pattern.CHAIN, True): """
        331 856 918 1004 1366 1369 1587 1593 2140 2395
        2986 3192 3420 3453 3825 4139 4150 4262 4270 4622
    """,
    (Pattern.COUNT, True): """
        11 13 17 31 37 46 53 54 69 72
        74 79 84 96 98 104 115 138 145 148
    """,
}

RESERVE = {key: [int(seed) for seed in seeds.split()] for key, seeds in _SEEDS.items()}
