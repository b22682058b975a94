"""Controls, cards and charts that any screen may use."""
