"""One match being played: commands in, updates out."""
