"""A way through every screen, for each engine to take."""

# From a lost game: each control, the address that it leads to, and something that shows there.
WALK = [
    ("#review-game", "review?game=", "#review [aria-current], #review [data-state=exploded]"),
    ("#statistics-link", "statistics", "[data-category][aria-current]"),
    ("#learn-link", "learn/", "#next-step a"),
    ("#to-mistakes", "learn/my-mistakes", "[data-kind=mistake] .task"),
    ("#all-lessons", "learn/", "#next-step a"),
    ("[href$='pattern=1-2']", "learn/?pattern=1-2", "[data-kind=pattern] .task"),
    ("#onward", "learn/?drill=1-2", "[data-kind=drill] .task"),
    ("#players-link", "players", "#name-limit"),
    ("#load-link", "load", "#code"),
    ("#load [href$=analysis]", "analysis", "#analysis #board[data-fitted]"),
    ("#settings-link", "settings", "#setting-theme"),
    ("#help-link", "help", "#help"),
    ("#help [href$=keys]", "help/keys", "#keys"),
    ("#daily-link", "daily/", "#calendar button"),
]
