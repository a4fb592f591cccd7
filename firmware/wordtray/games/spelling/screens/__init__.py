"""The screens of Spelling. Each tray has a pane of its own."""
