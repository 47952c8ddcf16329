"""The routes, in one blueprint for each screen. docs/interface.md lists the public ones."""
