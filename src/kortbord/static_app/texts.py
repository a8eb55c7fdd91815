"""What the app says before Python has started, by the keys that its scripts use."""

from kortbord.core.text import Text
from kortbord.static_app.runtime.store import FULL, REFUSED

TEXTS = {
    "downloading": Text("Fetching the games…"),
    "starting": Text("Getting the cards out…"),
    "ready": Text("Kortbord now works without a network."),
    "restored": Text("Your games are restored."),
    "updated": Text("A new version of Kortbord is ready."),
    "elsewhere": Text("Kortbord is now open in another tab. Your games are saved."),
    "unreachable": Text("Kortbord could not be fetched. The first start needs a network."),
    "insecure": Text("Kortbord needs an address that starts with https."),
    "crashed": Text("Kortbord has stopped. Your games are still saved."),
    "old": Text(
        "This browser is too old for Kortbord. "
        "It needs iOS 16.5, Chrome 112, Samsung Internet 23, Firefox 121 or later."
    ),
    "noScript": Text("Turn on JavaScript to play and to keep score."),
    "full": FULL,
    "refused": REFUSED,
    "close": Text("Close"),
    "retry": Text("Try again"),
    "restart": Text("Update now"),
    "playHere": Text("Play here"),
}
