"""The things to print on paper, at true size."""
