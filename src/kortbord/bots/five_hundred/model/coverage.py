"""Which options the model plays by. Auctions run on the engine's own `Auction`."""

HANDLED = frozenset(
    {
        "big_kitty",
        "six_sides",
        "auction",
        "inkles",
        "misere",
        "misere_rank",
        "open_misere",
        "double_misere",
        "misere_value",
        "open_misere_value",
        "rebid_after_pass",
        "all_pass",
        "joker_rules",
        "slam",
        "defender_points",
        "defender_cap",
        "must_bid_to_win",
        "target",
    }
)
IGNORED = {"deals": "A view does not say how many deals counted, so each is played for points."}
SIMPLIFIED = (
    "While bidding, a deal that all pass has a fixed value, even where it is then played.",
    "Only the seat that searches ever gives the joker a suit.",
)
