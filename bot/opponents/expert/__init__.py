"""The expert: a small network, trained by self-play, that turns a seat's view into action frequencies.

`training` compiles the functions of `card_sets`, `high_odds`, `low_odds`, `profiles`, `turns`, `features` and
`choices` with numba, so that it learns from the very inputs that the bot computes. They therefore use only
numbers, named tuples and rows that the caller provides. After changing what they compute, run `make train`.
"""
