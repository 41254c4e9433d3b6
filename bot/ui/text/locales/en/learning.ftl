### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Tap **Next hand ›** when you are ready.
closed-practice-idle = The practice table closed for lack of play. Type /practice to play again.
