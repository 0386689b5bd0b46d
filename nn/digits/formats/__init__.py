"""From a path to a data set: `finding` lists the files, and `opening` reads and joins them.

Each reader gives a Dataset, or an InputError that names the place and the cause.
"""
