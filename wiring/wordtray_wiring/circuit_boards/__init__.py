"""The kit's two circuit boards: their parts, circuits and layout, and the files to order by."""
