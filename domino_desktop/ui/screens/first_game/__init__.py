"""A first game with pictures, for a child who can neither read nor count."""
