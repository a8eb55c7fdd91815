"""Which catalogue a source file's messages belong in."""

from fnmatch import fnmatch

# The first area with a matching pattern takes the file. Paths start inside the package.
AREAS = {
    "engine": ["core/*", "games/*", "match/*", "house_rules.py"],
    "rummy-bots": ["bots/rummy/*"],
    "golf-bots": ["bots/golf/*"],
    "lessons": ["lessons/*", "web/*/lesson*", "web/templates/book/glance/*"],
    "clubs": ["clubs/*", "web/club*", "web/*/club*"],
    "static-app": ["*static?app*", "cli/site.py"],
    "scorepad": [
        "scorepad/*",
        "cli/count.py",
        "cli/rules.py",
        "cli/score.py",
        "web/pad*",
        "web/*/pad*",
        "web/*referee*",
    ],
    "site": [
        "web/pages/*",
        "web/templates/base.html",
        "web/templates/error.html",
        "web/templates/pages/*",
        "web/templates/book/*",
        "web/static/js/pages/*",
        "web/static/js/rules/*",
    ],
    "cards": ["web/static/js/cards/*", "web/static/js/*five*hundred*", "web/static/js/*golf*"],
    "table": ["web/templates/table*", "web/static/js/table/*", "web/static/js/games/*"],
    "tables": ["tables/*", "web/table*"],
    "widgets": ["web/static/js/*"],
    "server": ["storage/*", "web/*", "cli/serve.py", "cli/backup.py", "cli/prune.py"],
    "terminal": ["cli/*", "bots/arena/*", "pettingzoo*"],
    "bots": ["bots/*"],
}


def area_of(path: str) -> str:
    """The area of a file; the engine takes what no other area claims."""
    claiming = (area for area, globs in AREAS.items() if any(fnmatch(path, g) for g in globs))
    return next(claiming, "engine")
