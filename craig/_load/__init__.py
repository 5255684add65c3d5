"""Loading a YAML graph with the command line's options applied."""
