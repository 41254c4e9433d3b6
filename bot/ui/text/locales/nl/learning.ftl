### Learning at a practice table. Most of it stands on a seat, so keep it short.

prompt-tap = Tik op **Volgende hand ›** als je zover bent.
closed-practice-idle = De oefentafel is gesloten omdat er niet werd gespeeld. Typ /practice om opnieuw te spelen.
