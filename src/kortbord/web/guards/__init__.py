"""What a request must pass on its way to a route."""
