"""What every feature uses: datasets, notation and working, terms, the link and the caches."""
