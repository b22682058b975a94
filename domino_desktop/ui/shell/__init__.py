"""What the window offers to every screen: routes, the controller, file dialogs and sounds."""
