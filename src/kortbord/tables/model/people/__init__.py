"""Who is at a table: seats and the browsers that open them, presence and talk."""
