"""The screens about players, and the reports for adults."""
