"""Tools for working on Kortbord. They are not part of the package."""
