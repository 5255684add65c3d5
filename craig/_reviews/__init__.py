"""People's corrections of the judge, applied to a run that stays as it is."""
