"""A dial's parts. In their frame, z runs along the shaft from the motor's face, and y is up."""
