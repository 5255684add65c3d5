"""What the commands' output files share: the pages' style, and the rule that no output replaces an input."""
