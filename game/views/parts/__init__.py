"""What views are built from. Nothing here has a route."""
