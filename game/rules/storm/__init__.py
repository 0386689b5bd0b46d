"""Storm: creatures drift towards the mascot, and are hit by writing the numbers they show."""
