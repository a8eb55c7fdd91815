"""Golf with four to ten cards, and Cambio and Cabo with their powers."""
