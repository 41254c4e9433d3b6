### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Trykk på **Neste hånd ›** når du er klar.
closed-practice-idle = Øvingsbordet stengte fordi ingen spilte. Skriv /practice for å spille igjen.
