"""The search's hot loops, in Cython's pure-Python mode. They are a second statement of the rules.

`ends`, `turn`, `awards` and `goal` mirror the engine's four ideas, and `round` joins them into a
move. Throughout, `s` is a state, `b` a belief, `w` the policy's weights and `x` its inputs.

The build joins these modules into one extension, `ai.compiled`, so that the C compiler can inline
across them, and writes each name from `fields` and `inputs` as its number. Uncompiled, they run as
they stand. Nothing checks bounds, so `fields` gives the reason for every limit.
"""
