### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] This tournament has no prizes to share.
        [entries] A deal must wait until entries close, since the prizes are not final before.
        [open] A deal has already been proposed. Answer that one.
       *[early] A deal can be proposed at the final table, once a hand has been played.
    }
refused-proposed-just-now = The last deal fell through. Another can be proposed when a player goes out, or after { $minutes } min more of play.
refused-proposal-closed =
    { $why ->
        [paused] Play is paused. The vote opens again when it goes on.
       *[over] That vote is not open.
    }
refused-not-in-the-proposal = Only those who are still in have a vote.
button-propose = Propose a deal
button-do-propose = Propose it
button-agree = Agree
button-agree-to = Agree, for { $amount }
button-play-on = No, play on
ask-propose = 🤝 Propose to stop, and share the prizes by chips? As the last hand left the stacks, each would get:
deal-how = It takes everyone’s yes within { $seconds } seconds, between hands. Proposing is your yes, unless the stacks change first.
deal-keeps-bounty = Each also keeps their own bounty of { $amount }.
deal-proposed = The vote is open, on every seat.
deal-after-the-hand = The vote opens when this hand is over, with the stacks as they are then.
deal-after-the-pause = The vote opens after the pause, once no hand is in play.
deal-made = Everyone agreed. Your prize of { $amount } is in your wallet.
news-no-deal = Not everyone agreed to the deal, so play goes on.
ping-vote = { $mention } A deal is proposed, and needs your answer.
