"""The wiring pages, diagrams, parts lists and paper sheets that are generated for a board."""
