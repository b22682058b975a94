"""Values moves and positions by playing out many deals of the hidden bones."""
