"""Image files, decoded to RGBA and converted to sRGB."""
