"""What a season's reset of the wallets takes back of the amounts that a tournament's messages name."""

from babel.numbers import format_percent

from bot.tournament.state import Tournament
from bot.ui.text.words import Words


def from_prizes(words: Words, hundredths: int) -> str:
    share = format_percent(hundredths / 10_000, locale=words.language, decimal_quantization=False)
    return words("taken-from-prizes", share=share) if hundredths else ""


def from_refunds(words: Words, tournament: Tournament, player_id: int | None = None) -> str:
    """From one player's refund, or else from everyone's."""
    amount = sum(each.unrefunded for each in tournament.replaced if player_id in (None, each.player_id))
    return words("taken-from-refunds", amount=amount) if amount else ""
