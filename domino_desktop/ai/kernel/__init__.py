"""The search's hot loops, in Cython's pure-Python mode. They are a second statement of the rules.

The build joins these modules into one extension, `ai.compiled`, so that the C compiler can inline
across them, and writes each `k.NAME` of `state` as its number. Uncompiled, they run as they stand.
"""
