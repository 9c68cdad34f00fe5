"""The bridge between the engine and the kernel's small search."""
