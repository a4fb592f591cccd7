"""The screens on which word lists are typed, imported, reviewed and managed."""
