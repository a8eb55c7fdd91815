"""What the model of Golf does with each option."""

HANDLED = frozenset(
    {
        *("cards", "opening_flips", "packs", "jokers", "powers", "snap"),
        *("joker_value", "ace_value", "two_value", "jack_value", "queen_value"),
        *("red_king_value", "black_king_value", "matches", "double_match_bonus", "block_bonus"),
        *("flip_on_discard", "flip_is_optional", "last_lap"),
        *("knock_penalty", "wrong_knock", "right_knock", "ender_knocks"),
    }
)
IGNORED = {
    "holes": "Bots play for the lead in the deal.",
    "score_limit": "Bots play for the lead in the deal.",
}
SIMPLIFIED = (
    "A card is only its rank, and a king's colour.",
    "The stock is followed by the pile as it was when the search began, and never runs out.",
    "So snaps go on when stock and pile hold fewer than three cards.",
)
