"""The pages and pictures of the build with USB keyboards and plug-in OLEDs."""
