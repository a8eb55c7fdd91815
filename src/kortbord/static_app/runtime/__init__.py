"""What stands in for the network, the database and the process pool, in Pyodide."""
