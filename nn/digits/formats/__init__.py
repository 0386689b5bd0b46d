"""Readers of data files. Each gives a Dataset, or an InputError that names the place and cause."""
