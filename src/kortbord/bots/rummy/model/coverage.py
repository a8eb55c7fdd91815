"""Which options the model plays by, and where it departs from the engine on purpose."""

HANDLED = frozenset(
    """hand_size thirteen_for_two packs jokers card_values ace_value low_ace_value set_ace_value
    joker_value wrap_runs distinct_suits first_meld pile_needs_own_meld pile_take pile_duty
    unmet_duty pile_fine lay_off joker_swap rummy_call going_out going_out_bonus empty_stock
    open_hands target deals""".split()  # noqa: SIM905
)
IGNORED = {"pile_visible": "A bot remembers the pile, so it plays the same however the pile lies."}
SIMPLIFIED = (
    "A low ace keeps its value when a king is later laid beside it.",
    "A call is not seen if its meld needs a joker or two copies of a card from the pile.",
    "A take is not seen if only a bridge with a joker would pay for it.",
)
