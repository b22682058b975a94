"""Mouse, keys and screen readers, which all end in `move_input`."""
