"""The routes, in one blueprint for each topic. docs/interface.md lists them."""
