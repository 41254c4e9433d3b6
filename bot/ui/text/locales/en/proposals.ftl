### Proposing at a final table to share the prizes.

refused-no-proposal-now =
    { $why ->
        [nothing] This tournament has no prizes to share.
        [entries] A deal must wait until entries close, since the prizes are not final before.
        [open] A deal has already been proposed. Answer that one.
       *[early] A deal can be proposed at the final table, once a hand has been played.
    }
refused-proposed-just-now = The last deal fell through. Another can be proposed when a player goes out, or after { $minutes } min more of play.
refused-proposal-closed = That vote is not open.
refused-not-in-the-proposal = Only those who are still in have a vote.
